pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
poke(-2,1,2,3,4,5,6,7,8,9)
memcpy(1,-2,6)
printh(tostr($3,1))
poke(0x5f55,0)
memcpy(0x6002,0,6)
printh(tostr($4,1))
