pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- A reset soon after another is ignored.
-- frames: 14
updates=0
function _update()
 updates+=1
 if (updates==1 or updates>=10) printh(updates) extcmd("reset")
end
-- expect: 1
-- expect: 1
-- expect: 10
-- expect: 11
-- expect: 12
-- expect: 1
