pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- print() does not return a cursor that the rest of its text has written.
local x,y=print("a\^!5f26\40\40",10,10)
printh(x..","..y.." "..@0x5f26)
function _draw() end
-- expect: 14,10 40
