pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- An entry that nothing else holds has left a weak table by the next frame.
-- frames: 4
weak,kept=setmetatable({},{[chr(95,95).."mode"]="k"}),{}
weak[kept]=true
function _update()
 local entries=0
 for _ in pairs(weak) do entries+=1 end
 printh(entries)
 weak[{}]=true
end
-- expect: 1
-- expect: 1
-- expect: 1
-- expect: 1
