pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
weak=setmetatable({},{__mode="v"})
function _update()
 printh(weak.value==nil)
 weak.value={}
end
