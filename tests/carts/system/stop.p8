pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- expect checksum: 825063189
-- rows: Go
-- frames: 2
cls(1) camera(2, 2) pal(8, 11)
coresume(cocreate(function() stop("halt", 30, 40, 8) end))
printh("not reached")
