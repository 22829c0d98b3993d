pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- oval and ovalfill, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

run_trials(function()
  local name, x, y = rnd{"oval", "ovalfill"}, between(0, 127), between(0, 127)
  if chance(.3) then
    try_drawing(name, x, y, x + between(-5, 5), place(), colour())
  elseif chance(.3) then
    try_drawing(name, x, y, place(), y + between(-5, 5), colour())
  else
    try_drawing(name, place(), place(), place(), place(), colour())
  end
end)
-- expect checksum: 316346815
-- rows: ycqzICHUgciLf7sZ8LJowRpfVdOwFC0G1iNkoU57hKn8K7Gjx1V6o+Z4FHbYw2KF1ZSAgIteXKSHEqSfbXhGaO27
-- rows: NLcaXrY5z7z84thDGbOl1fNkvE2EhxM+aFESUfYw4AaBJ31KgySWuznOQO1zn6skZ5j63kidVgI0tpbh5E8GQTG3
-- rows: B3XO6INPQQhr9MpqOV6NMKZ8aevcCe85iEwjmpc8JVHIX7VlDBhhwJFJ1TfRIgveYGUNTrG60csGSeZLzkd3Fct9
-- rows: Wbpn8DRRAfQqst8rKUI3oSjxwlPRanL+iG3nv7S3yW2hxJkoPeA81F1GNEZdC8ZE/ievVhEvx/IEjQEdY5Sj3cs2
-- rows: Icvp3IDYiOp5sSd2+034BCCsOIdnEcNdHp0tzNscHVSjWl/uBSREPago2s20T+4zb4DNP3d/c0jhny/ZNqJ2luAa
-- rows: WLDk1AgpXIrbpLr0xg6msVHb6Ue8SNu1O0hOURlRhN519s8w1E0a1nskYqQ0uaSbhMSggPQvqSpAgZjoUSg9VQXJ
-- rows: UxjxhG16T
-- columns: u0dTaZhPgan7PTy2jm9X7p+jrfN/jgtnaiEoaL5Bro719eDLJPnxWH8s2LfLTYJjJrXDXlLJDlNoGDqX3GSjNI3H
-- columns: i36soyY/eJKj3C2HM4AeHvpQ+6t8rAWWRTZg+A+rfx5gidmvkT/qAsy9UWvgo+ZbfR5o0RDvmjOUAU5BYs2ndhat
-- columns: FICZnmsofQu1qRH1BMmgVBhRcxaKVWumoTMh8CozfQupwgEuHpX6kgMjafrWNcJsmnfm7EP4Gyy
