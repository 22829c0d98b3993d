pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a metamethod may change a value that the compiler has kept
count_of_calls=0
function tally() count_of_calls+=1 return 1 end
object=setmetatable({},{__index=tally,__newindex=tally,__add=tally,__lt=tally,__eq=tally,__tostring=tally})
twin=setmetatable({},getmetatable(object))

function try(o,p)
 local a,_,b=count_of_calls*2,o.x,count_of_calls*2
 o.y=1
 local c,_,d=count_of_calls*2,o+1,count_of_calls*2
 local _,e,_,f=o<p,count_of_calls*2,o==p,count_of_calls*2
 local _,g=tostr(o),count_of_calls*2
 printh(a.." "..b.." "..c.." "..d.." "..e.." "..f.." "..g)
end
try(object,twin) -- expect: 0 2 4 6 8 10 12

finder=setmetatable({},{__index=function() tally() return function(_,n) printh(n) end end})
count_of_calls=0
finder:report(count_of_calls) -- expect: 1
