pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
local real_flip,real_update_buttons=flip,_update_buttons
function flip() printh("flip") real_flip() end
function _update_buttons(ticks) printh("buttons") real_update_buttons(ticks) end
function _update()
 real_update_buttons(3)
 printh(t())
end
