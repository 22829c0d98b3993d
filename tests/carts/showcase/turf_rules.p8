pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Two people's runners are walked along routes, each letter of which is a step of one tile.
-- frames: 30
-- expect: an open loop: land 9 9, trails 9 0
-- expect: a closed loop: land 21 9, trails 0 0
-- expect: a cut trail: land 9 9, trails 0 19
-- expect: a head-on crash: land 9 9, trails 0 0
-- expect: a star: land 26 9, trails 0 0
-- expect: a trail through a home: land 9 30, trails 0 0
-- expect: a tie: play
-- expect: a broken tie: result, red has 1
#include ../../../carts/turf.p8

local update = _update

function start()
  show_title()
  seats, players[2].human = 2, true
  new_round()
  set_mode "play"
end

function walk(red, blue)
  for step = 1, max(#red, #blue) do
    for id, route in ipairs{red, blue} do
      players[id].dir = ({l = 1, r = 2, u = 3, d = 4})[sub(route, step, step)]
    end
    for frame = 1, stride do update_runners() end
  end
  for p in all(runners) do p.dir = nil end
  update_runners()
end

function report(name)
  local red, blue = unpack(players)
  printh(name .. ": land " .. red.land .. " " .. blue.land ..
    ", trails " .. #red.trail .. " " .. #blue.trail)
end

function _update()
  start()
  walk("rrrdddlllu", "")
  report "an open loop"
  walk("u", "")
  report "a closed loop"

  start()
  walk("rrrrrrrr", "")
  walk("", "llllllllluuuuuuuuuuu")
  report "a cut trail"

  start()
  walk("rrrrrrddddd", "lllllluuuuu")
  walk("d", "l")
  report "a head-on crash"

  start()
  star = tile_at(5, 5)
  walk("rrrrdddd", "")
  report "a star"

  start()
  walk("l", "")
  walk("", "uuuuuuuuuuulllllllllllll")
  walk("", "rrrrrrrrrrrrrddddddddddd")
  report "a trail through a home"

  start()
  clock = 1
  update()
  printh("a tie: " .. mode)
  walk("rrll", "")
  update()
  printh("a broken tie: " .. mode .. ", " .. winner.name .. " has " .. winner.wins)
  stop()
end
