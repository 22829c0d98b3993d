pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Random strings of every control code but audio, each printed in a random draw state.
#include ../trace.lua
local function parameter(limit)
 return ("0123456789abcdefghijklmnopqrstuvwxyz")[below(limit or 36)+1]
end
local function several(count,make,argument)
 local text=""
 for i=1,count do text..=make(argument) end
 return text
end
local function any_byte() return chr(below(256)) end
local function character() return chr(16+below(240)) end
local function one_of(letters) return letters[below(#letters)+1] end

local codes={
 function() return one_of"\n\n\r\t\b\14\14\15" end,
 function() return "\^"..rnd{"","","-"}..one_of"wt=pib#u$" end,
 function() return "\^"..rnd{"","","-"}..one_of"wt=pib#u$" end,
 function() return one_of"\#\f\-\|\v"..parameter() end,
 function() return rnd{"\+","\^j"}..several(2,parameter) end,
 function() return "\^"..one_of"xysr"..parameter(rnd{4,12,36}) end,
 function() return rnd{"\^g","\^h","\^-o","\^c"..parameter(),"\^1","\^d1","\^d0"} end,
 function() return "\^o"..rnd{parameter(),"$","!"}..several(2,parameter,16) end,
 function() return "\^"..one_of".,"..several(8,any_byte) end,
 function() return "\^"..one_of":;"..several(16,parameter,16) end,
 function() return "\*"..parameter(5)..character() end,
 function() return "\^@"..rnd{"5f0","5f2","560","600"}..parameter(11).."0001"..chr(below(20)) end,
}
local function any_piece()
 return below(2)==0 and rnd(codes)() or character()
end

local function sometimes_poke(address,count,mask)
 if (below(3)>0) return
 for i=0,count-1 do poke(address+i,below(256)&(mask or 0xff)) end
end
local function any_state(case)
 reset()
 srand(case)
 for y=0,127,4 do line(0,y,127,y,y/4) end
 for address=0x5608,0x5dfc,4 do poke4(address,rnd(-1)) end
 poke(0x5600,below(12),below(12),below(12),below(3),below(3),below(4),below(2)*below(20))
 if (below(3)==0) clip(rnd(40),rnd(40),rnd(130),rnd(130))
 if (below(3)==0) camera(rnd(40)-20,rnd(40)-20)
 color(below(256))
 sometimes_poke(0x5f00,16)
 sometimes_poke(0x5f31,3)
 sometimes_poke(0x5f36,1,0xc4)
 sometimes_poke(0x5f58,1)
 sometimes_poke(0x5f59,3)
 sometimes_poke(0x5f5e,1)
end

for case=1,300 do
 any_state(case)
 trace("any_state("..case..")")
 local text=several(1+below(16),any_piece)..rnd{"","","\0"}
 if case%2==0 then
  draw("print",text,rnd(100)-10,rnd(140)-10)
 else
  call("cursor",rnd(100)-10,100+rnd(35))
  draw("print",text)
 end
 call("time")
 call("flip")
end
-- frames: 600
-- expect checksum: 2217162440
-- rows: 4m7lHGkAStVrgASzsz1A9UmLhpFoKpMgVbrceubzVgxxVDyGlP99AF+n3gPlQhByWARGcBAhXXydhq8S5J7P8H7R
-- rows: z4M52PZu/jKFunWN2ehHRGTLzrPk5I4oZBd5IaWdiapGtnRK3N1Pg3WvRX4jQapEwK1zvyY/gweh+jQa93XVRj5J
-- rows: e46ymmlggJaER3GxgQwEaLL+TH9qeHlre2o0YNaHHRhCa1Hs4wiredWfNwH5LwrZ3Aa/Gioz9zolLuZb4sd0OZzS
-- rows: eFRIKd/D9efIsoodsMk/nMdbfmgMxAQsW1YI21KIXehm8ecWC81c8pKFblk80JuwT35/Bhj2KCySGT/iuZAz0TTR
-- rows: +cpClwDZPiw3rD4CqDc+/ruoz6vpNbIU9c7bqWbLByCZssLwD71x9s
-- columns: 5cI/0XjQG51Xn6/6UW3rfxK3IxyWDzCwlMYaJ1heUS8dbTt43xdmMdyqOKHvjkF7lzE/szSTWEqR7SL/BzOGJr1y
-- columns: iy8UsiM0j4NF6twWKMuogIOjClh1N5vHIqDSnO2hASApq3xvoZ0Kd0vMVxwF/oggJeQoEqUgEgw7RahiQMAhS5Pk
-- columns: mpeXity10CMGdkyExnqiQVGVSx1RRwCEnn+7woT+IFWp84Mkq3t3wmDEANAWYtwW7iSh52KN5qD
