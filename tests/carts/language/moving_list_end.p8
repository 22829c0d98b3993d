pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a store to a field may move the end of a list with holes, and all() follows it
function visits(each,holes,size)
 local list={}
 for i=1,size do list[i]=i end
 for i=1,size do if holes>>i&1==1 then list[i]=nil end end
 local sum=0
 if each then
  for item in each(list) do sum+=item list.a=1 list.b=2 list.c=3 end
 else
  for item in all(list) do sum+=item list.a=1 list.b=2 list.c=3 end
 end
 return sum
end
local differences=0
for holes=0,2046,2 do
 for size=5,10 do
  if (visits(all,holes,size)!=visits(nil,holes,size)) differences+=1
 end
end
printh(differences) -- expect: 0
