pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- the cart stops, with the error over its picture, whatever its draw state.
for i = 0, 8191 do poke(0x6000 + i, rnd(256)) end
camera(5, 5) clip(9, 9, 9, 9) pal(6, 8) cursor(20, 200)
function a_name_too_long_for_one_row()
 dget(0)
end
-->8
function _init()
 a_name_too_long_for_one_row()
 printh("not reached")
end
-- expect checksum: 1423641593
-- rows: V
