pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- setmetatable is within reach of a cart that names _ENV
calls=0
local t=_ENV["setmeta".."table"]({},{[chr(95,95).."index"]=function() calls+=1 return calls end})
printh(t.x+t.x) -- expect: 3
