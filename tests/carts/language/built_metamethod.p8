pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a metamethod counts even if its name is nowhere in the code
calls=0
local t=setmetatable({},{[chr(95,95).."index"]=function() calls+=1 return calls end})
printh(t[1]+t[1]) -- expect: 3
