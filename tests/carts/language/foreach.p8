pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a cart can recurse and yield through foreach by any name, and foreach uses the global all
local each=foreach
function dive(n)
 depth=n
 if (n<400) each({n+1},dive)
end
dive(1)
printh(depth) -- expect: 400

local t=setmetatable({1},{__index=function() yield() end})
local task=cocreate(function() each(t,abs) end)
printh((coresume(task))) -- expect: true
printh(costatus(task)) -- expect: suspended

function all(t)
 local i=#t+1
 return function() i-=1 return t[i] end
end
foreach({1,2},printh)
-- expect: 2
-- expect: 1
