pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- A cart that stops loses its screen mode, but keeps the palettes that 0x5f2e names.
-- frames: 2

for x = 0, 127 do line(x, 0, x, 127, x) end
pal(1, 8, 1)
poke(0x5f2c, 1)
poke(0x5f5f, 0x10)
poke(0x5f70, 0x55)
poke(0x5f2e, 1)
flip()
-- expect checksum: 1850799404
-- rows: pC
