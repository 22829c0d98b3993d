pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- An sfx instrument and a waveform instrument under every effect.
for i=0,31 do
 poke2(0x3200+i*2,24+i%5|i%3<<6|7-i%4<<9|i%8<<12)
 poke(0x3244+i*2,i*9,i*i)
 poke2(0x3288+i*2,0x8000|20+i\3*2|i\16<<6|7<<9|i%8<<12)
end
poke(0x3240,0,2,0,12)
poke(0x3284,0,1,128,0)
poke(0x32c8,0,5)
sfx(2)
function _draw() end
-- frames: 45
-- sound: yes
-- expect checksum: 2533990029
-- rows: /gGU5cxE6jeQ3OO/7LkNqZ5rfo+boGTvwXiDLFSm3xMiB
