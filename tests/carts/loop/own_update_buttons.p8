pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- The game loop calls whatever _update_buttons is, and only the built-in one advances time().
-- frames: 5
local real,calls=_update_buttons,0
function _update_buttons(ticks)
 calls+=1
 if (calls!=2) real(ticks*calls)
end
function _update() printh(calls.." "..t().." "..btnp()) end
-- expect: 1 0.0667 0
-- expect: 2 0.0667 0
-- expect: 3 0.1667 32
-- expect: 4 0.3 0
-- expect: 5 0.4667 0
