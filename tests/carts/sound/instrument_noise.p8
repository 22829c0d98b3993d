pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Noise in an sfx instrument, across pitches, volumes and effects.
local fade_in,fade_out=4,5
for i=0,31 do
 poke2(0x3200+i*2,(17+i%3*19)|6<<6|(1+i%7)<<9|({0,fade_in,fade_out,0})[i%4+1]<<12)
 poke2(0x3244+i*2,0x8000|(12+i*7%44)|(7-i%5)<<9|(i%3==2 and fade_out or 0)<<12)
end
poke(0x3241,2)
poke(0x3285,7)
sfx(1)
function _draw() end
-- frames: 60
-- sound: yes
-- expect checksum: 2057556398
-- rows: z/rsQkE1NSTW8jGbAreGE6MaSe0HizADnfRvQ90ZAxQg9KmTvmmvAoDC5Ds+
