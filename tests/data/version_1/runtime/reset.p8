pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
printh("start")
for i=1,3 do flip() end
extcmd("reset")
function _update() printh(t()) end
