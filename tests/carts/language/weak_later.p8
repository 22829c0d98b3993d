pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- A table may become weak after it has its metatable.
-- frames: 3
weak=setmetatable({},{})
getmetatable(weak).__mode="v"
function _update()
 printh(weak.value==nil)
 weak.value={}
end
-- expect: true
-- expect: true
-- expect: true
