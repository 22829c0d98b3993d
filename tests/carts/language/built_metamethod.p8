pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a metamethod counts even if its name is nowhere in the code, and another's is
calls=0
local function next_count() calls+=1 return calls end
local bars,meta=chr(95,95),{__call=next_count}
local t=setmetatable({},meta)
meta[bars.."index"]=next_count
printh(t.x+t.x+t.x) -- expect: 6
meta[bars.."add"]=next_count
printh((t+1).." "..(t+1)) -- expect: 4 5
meta[bars.."mul"]=function(a,b) return b end
local large=32767
large+=0
printh(t*(large+1)==-32768) -- expect: true
