pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- The echo register draws an sfx out, but not past its end, and noise of volume 0 does not crackle
-- under it. For tests/cli/wav.sh.
poke2(0x3200,0x0a9e,0x019e,0x0b9e,0x0a94)
poke(0x3241,2)
for bits in all{0x01,0x10} do
 poke(0x5f41,bits)
 flip()
 sfx(0,0)
 for frame=1,20 do flip() end
 sfx(0,0)
 flip()
 sfx(-1)
 for frame=1,10 do flip() end
end
function _draw() end
-- frames: 70
-- sound: yes
-- expect checksum: 2292392145
-- rows: /t8kGV6iIweBz17p9HgOFLqUfJYuB7Wo9ImPnpBar4MiB7mQfJgOzWMk5Ds+B7mQ3xMiFb
