pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- a traceback has eight lines at most.
function open(n)
 if (n > 6) cartdata("id" .. n)
 open(n + 1)
end
open(0)
-- expect checksum: 2509473179
-- rows: r
