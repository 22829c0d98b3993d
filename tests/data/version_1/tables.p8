pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
function keys(...)
 local s=""
 for k in ... do s..=k.."," end
 return s
end
holed={1,2}
holed[1]=nil
add(holed,3)
pieces=split"1,2,3,4,5"
pieces[2],pieces[4]=nil
printh(#holed.." "..#pieces)
sparse={[18]=1,[22]=1,[1]=1,[64]=1,[11]=1}
printh(keys(pairs(sparse)))
printh(keys(next,sparse))
printh(keys(pairs{[0x8000]=1,[-1]=1,[3]=1,[9]=1}))
-- not pico-8's order, under any version
printh(keys(pairs{north=1,south=1,east=1,west=1,[7]=1}))
function _draw() end
