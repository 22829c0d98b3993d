pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
function all(t)
 local i=#t+1
 return function() i-=1 return t[i] end
end
foreach({1,2},printh)

if (false) if (true) x=1 --note
printh"next line"

-- with only __call named, size is a constant, and the loop is charged as one of known length
local meta={__call=abs}
local box=setmetatable({side=50},meta)
local size=box.side*2
for i=1,size do x=i end
printh(tostr(stat(1),1))
return
