pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
menuitem(1,"stays",function(buttons)
 printh("callback "..buttons.." "..t())
 return true
end)
extcmd("pause")
function _update() printh(t()) end
