pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- an operator reads a local after its other operand, but a call copies its arguments in order
local a
local function change() a=10 return 2 end
a=1 printh(a/change()) -- expect: 5
a=1 printh(a|change()) -- expect: 10
a=1 printh(a>>change()) -- expect: 2.5
a=1 printh(max(a,change())) -- expect: 2
a=1 printh(band(a,change())) -- expect: 0
