pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- With bit 0 of 0x5f36 there are four displays, and the first is shown.
-- frames: 3
local function map_display(index)
 printh(tostr(_map_display(index)).." "..stat(3).." "..pget(0,0))
end
cls(1)
map_display(1)
poke(0x5f36,1)
for index in all{1,2,9,3,-1,2} do
 map_display(index)
 cls(index+3)
end
flip()
printh(stat(3))
function _draw()
 printh(stat(3))
 map_display(1)
end
-- expect: false 0 1
-- expect: ** _map_display has been deprecated when running on a single display ** (see 0.2.6b release post)
-- expect: true 1 0
-- expect: true 2 0
-- expect: true 3 0
-- expect: true 3 12
-- expect: true 0 1
-- expect: true 2 5
-- expect: 2
-- expect: 0
-- expect: true 1 4
-- expect: 0
-- expect: true 1 4
