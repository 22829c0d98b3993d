pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- memcpy() between blocks that overlap by remapping, or by wrapping at 64 KiB.
local function copy(screen_page,to,from,length)
 for i=-4,7 do poke(i,i+5) end
 poke(0x5f55,screen_page)
 memcpy(to,from,length)
 poke(0x5f55,0x60)
 local bytes=""
 for i=-4,7 do bytes..=" "..@i end
 printh(sub(bytes,2))
end
copy(0,0x6002,0,6)
copy(0,2,0x6000,6)
copy(0,0x6000,2,6)
copy(0,0x6002,0x6000,6)
copy(0x60,1,-2,6)
copy(0x60,-2,1,6)
copy(0x60,-2,-4,8)
function _draw() end
-- expect: 1 2 3 4 5 6 5 6 5 6 5 6
-- expect: 1 2 3 4 5 6 5 6 5 6 5 6
-- expect: 1 2 3 4 7 8 9 10 11 12 11 12
-- expect: 1 2 3 4 5 6 5 6 7 8 9 10
-- expect: 1 2 3 4 5 3 4 5 3 4 8 12
-- expect: 1 2 9 10 8 9 10 11 9 10 11 12
-- expect: 1 2 1 2 3 4 5 6 7 8 11 12
