pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
printh((print("a\^!5f26\40\40",10,10)))
