pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a metatable that was written out in full can still be fetched and added to
calls=0
local t=setmetatable({},{__call=abs})
getmetatable(t)[chr(95,95).."index"]=function() calls+=1 return calls end
printh(t.x+t.x) -- expect: 3
