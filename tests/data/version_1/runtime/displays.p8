pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
poke(0x5f36,1)
cls(1)
printh(tostr(_map_display(1)).." "..stat(3).." "..pget(0,0))
