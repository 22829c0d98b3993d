pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- expect checksum: 2133494658
-- rows: 8WI
-- frames: 3
menuitem(1, "a label that is too long")
menuitem(4, "♥ 12")
menuitem(5, "gone") menuitem(5)
menuitem(6, "no such item")
for x = 0, 127 do line(x, 0, x, 127, x) end
pal(2, 135, 1) pal(7, 8, 1)
extcmd("pause")
flip()
