pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- A cart that copies the game loop advances time() by _update_buttons().
-- frames: 3
_set_mainloop_exists(2)
while true do
 _update_buttons(2)
 printh(t())
 flip()
end
-- expect: 0.0667
-- expect: 0.1
-- expect: 0.1333
