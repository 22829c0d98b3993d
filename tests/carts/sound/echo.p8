pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Both reverbs, then each setting of the effect registers.
poke2(0x3200,0x0e94,0x0e9e,0,0,0,0,0x0a14)
for reverb=1,2 do
 poke(0x3240,reverb*24,1)
 sfx(0,1)
 for frame=1,10 do flip() end
end
poke(0x3240,0,1,0,12)
for register=0x5f40,0x5f43 do
 for bits in all{0x02,0x20,0x22,0} do
  poke(register,bits)
  sfx(0,1)
  for frame=1,6 do flip() end
 end
end
function _draw() end
-- frames: 120
-- sound: yes
-- expect checksum: 4196216912
-- rows: PuK3u3W5Phf6NY9iQe6OIgqffJX0BfEok1sMLdt33yTiSNGz9x5itJDXqQHHzndp3OXzcuoN77dyF5jzVEjbYAyN
-- rows: I2Vhpbl6648nPTPyKr/63eXojAeAJtI9
