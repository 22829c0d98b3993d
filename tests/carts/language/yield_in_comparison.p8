pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- __lt may yield when a table is compared with a number
local t=setmetatable({},{__lt=function(a,b) yield() return a==1 end})
local task=cocreate(function()
 printh(1<t) -- expect: true
 printh(t<1) -- expect: false
 printh(t<=1) -- expect: false
 printh(t<=2) -- expect: true
 printh(t>=2) -- expect: true
end)
repeat assert(coresume(task)) until costatus(task)=="dead"
