pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
function _mainloop() printh("mainloop") end
function _update() printh("update") end
