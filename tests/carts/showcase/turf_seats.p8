pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- In a match of two, one person takes over the computer's runner and another adds a third. The
-- computer fills in for each after 15 seconds with no press.
-- frames: 700
-- expect: title:
-- expect: ready: p1 cpu
-- expect: play: p1 cpu
-- expect: play: p1 p2
-- expect: play: p1 p2 p4
-- expect: play: p1 cpu p4
-- expect: play: p1 cpu cpu
#include ../../../carts/turf.p8

local last
function _draw()
  local now = mode .. ":"
  for p in all(runners) do now ..= " " .. label(p) end
  if (now != last) printh(now)
  last = now
end
