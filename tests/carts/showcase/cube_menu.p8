pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Chooses both of the cube's menu items, then works the latched modes a key at a time.
-- frames: 100
-- expect: look: wireframe
-- expect: ❎🅾️: latch
-- expect: move
-- expect: zoom
-- expect: turn
local items = {}
function menuitem(index, label, choose) items[index] = {label = label, choose = choose} end

#include ../../../carts/cube.p8

local init, update = _init, _update60

function _init()
  init()
  for index = 1, 2 do
    items[index].choose()
    printh(items[index].label)
  end
end

function _update60()
  local was = mode
  update()
  if (mode != was) printh(mode.name)
end
-- expect checksum: 1161006509
-- rows: Xm15Awg0Mwg0Mwg0Mwg06mCS6mCS6mQAk4QAk4QAtdZJt64w3oTYcqXB/10sWlsEvHbZbjAftt8sx+Mo82IJvqDs
-- rows: /eh4174r+ugM
