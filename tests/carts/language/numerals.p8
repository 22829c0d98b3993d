pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- stock lua reads these strings as other numbers, or as none
local tenth,wide={"0.1"},{"0x8000"}
printh(tostr(tenth[1]+0,1)) -- expect: 0x0000.1999
printh(tostr(-tenth[1],1)) -- expect: 0xffff.e667
printh(tostr(10*sub("x0.1",2),1)) -- expect: 0x0000.fffa
printh(wide[1]/2) -- expect: -16384
printh("0b11"*"2") -- expect: 6
for i=tenth[1],"0.5","0.3" do printh(tostr(i,1)) end
-- expect: 0x0000.1999
-- expect: 0x0000.6665
printh(1/3 .." "..0*-1) -- expect: 0.3333 0
-- the nearest double to each is on the grid, though the number is below it
printh(tostr(tonum"0.99999999999999999999",1)) -- expect: 0x0001.0000
printh(tostr(tonum"16384.0002899169921",1)) -- expect: 0x4000.0013
