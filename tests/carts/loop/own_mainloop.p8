pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- _mainloop takes the game loop's place, and the cart stops when it returns.
-- frames: 4
function _mainloop()
 for i=1,2 do
  printh(t().." "..stat(8))
  flip()
 end
end
function _update60() printh("update") end
-- expect: 0.0333 60
-- expect: 0.05 60
