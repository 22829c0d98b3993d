pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- A callback runs at the cart's next flip, which ends only when the menu closes.
-- frames: 26
menuitem(1,"stays",function(buttons)
 printh("callback "..buttons.." "..t())
 return true
end)
extcmd("pause")
function _update() printh("update "..t().." "..btn()) end
-- expect: update 0.0667 0
-- expect: update 0.1 0
-- expect: callback 2 0.1
-- expect: callback 112 0.1
-- expect: update 0.1333 0
-- expect: update 0.1667 0
