pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- what a built-in returns when an argument is missing or is no number
local i
printh(tostr(sub("0.1",i,i)*10,1)) -- expect: 0x0000.fffa
function nothing() end
local r=rnd(nothing())
printh(r>0) -- expect: true
local first=("75")["1"]
printh(first+1) -- expect: 8
