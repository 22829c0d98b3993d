pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a numeral that reaches __lt is still read as PICO-8 reads it
local t=setmetatable({},{__lt=function(a,b) printh(tostr(a*10,1)) end})
local _="0.1"<t -- expect: 0x0000.fffa
