pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- The game loop calls whatever flip is, and a flip that does not end the frame makes it run on.
-- frames: 3
local real,flips=flip,0
function flip()
 flips+=1
 if (flips!=2) real()
end
function _update() printh(flips.." "..t()) end
-- expect: 0 0.0667
-- expect: 1 0.1
-- expect: 2 0.1333
-- expect: 3 0.1667
