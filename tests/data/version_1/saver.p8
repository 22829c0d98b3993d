pico-8 cartridge
version 43
__lua__
-- The files in home/ are what 0.1.0 kept of this cart, played once with X, F2, X.
cartdata("saver")
printh("starts with "..dget(0).." and "..@0)
n=0
function _update()
 if btnp(5) then
  n+=1 dset(0,n*100) poke(0,n) cstore(0,0,1)
 end
 printh("at "..n)
end
