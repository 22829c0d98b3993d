pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Brown, crackling and white noise on two channels, then PCM.
for n=0,2 do
 for i=0,31 do poke2(0x3200+n*68+i*2,i*13%64|6<<6|1+i%7<<9|i%8<<12) end
 poke(0x3240+n*68,n*2,3)
end
for n=0,2 do
 sfx(n,0) sfx((n+1)%3,1)
 for frame=1,25 do flip() end
end
serial(0x808,0x3200,204)
function _draw() end
-- frames: 80
-- sound: yes
-- expect checksum: 4075493106
-- rows: t3b2PnDtgAnlvDKAaA93SATOfYIW1N0Qt+OxDZgON0t0y8lWkhhm6pZ8/BFretCdQC52ktpc6jowC1Wo
