pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- sparse number keys, added in rising order, come out of pairs as they do on pico-8
#include ../trace.lua
function keys_of(t)
 local s=""
 for k in pairs(t) do s..=k.."," end
 return s
end
for trial=1,400 do
 local t,added,gap={},"",1<<below(8)
 local key=below(6)-(gap>2 and 4 or 1)
 for i=0,below(40) do
  key+=trial%5==0 and rnd(gap)+0.1 or 1+below(gap)
  t[key]=true
  added..=as_code(key)..","
 end
 trace("pairs() after adding "..added,keys_of(t))
end
printh(keys_of{[1]=1,[2]=1,[3]=1,[4]=1})
printh(keys_of{[0]=1,[1]=1,[2]=1,[3]=1,[4]=1,[5]=1,[6]=1,[7]=1,[8]=1,[9]=1})

-- clearing keys during the walk
local t,seen={[10]=1,[20]=1,[30]=1,[40]=1},0
for k in pairs(t) do
 seen+=1
 for other=10,40,10 do t[other]=nil end
end
printh(seen)
-- expect: 3,1,2,4,
-- expect: 0,1,2,3,4,5,6,7,8,9,
-- expect: 1
-- expect checksum: 2707515284
-- rows: bP5cj9a1cLcl18KbxJkAMLD1JWhS4iNO1A1OsnMsdEob5beL5zftGVfA4DIpOQxLNpvCQB9YuEucE7+RyofPIUyk
-- rows: 8XMKmweKCXowI8Vi7iQdeLx0evhx1cuCkMvkU/lJ3G9VMfyRAZK/tn5KXRuG1jzYFXKO19Sx2/hayoHMYPTmq0Zz
-- rows: feSYR9fNY1nQyWQS6CHn6GAS+qc71cMu84aZmAhFMxiot3cvmOdvkBllOINWqzu
-- columns: PE7DBS7XQj23HKgzATuY31MTh0GGvc+lEC4nH0h1Z3f78ZoSeWqf+/12vdhGHeV9SQUj/yD1tAh5IteEY/hJdI7R
-- columns: /kk2tu2pqGIlE8XguLhFqPiuBqE7yntbBUL9jqNFWVs6QKOvmC11HHGGNTRaNvQ0XEliJmcD39RmgcOu8+Vc4jmy
-- columns: A9bovUd0REqKHG7nVHLDeod17yr1XTq6RYrWr/6Fsy+eGpSG2DdeooOIOkRLfD4OIkWBJOhRB8k
