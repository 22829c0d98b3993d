pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
printh"never"
return
-- expect error: cannot end with 'return'
