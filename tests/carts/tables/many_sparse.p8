pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- many tables with sparse keys come and go without filling the heap
-- frames: 300
local list,weak,frames={},setmetatable({},{__mode="v"}),0
for i=1,26000 do list[i]={[0]=1,[9]=2} end
function _draw()
 for i=1,500 do
  list[1+flr(rnd(#list))]={[0]=1,[9]=2}
  weak[rnd(999)]={}
 end
 frames+=1
 if (frames==300) printh("done")
end
-- expect: done
