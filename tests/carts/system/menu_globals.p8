pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- menuitem() keeps its items in _pausemenu, and _menuitem() gives the menu a label.
function cheat() end
printh((next(_pausemenu)))               -- expect: [nil]
menuitem(2, "cheat", cheat)
printh(_pausemenu[2].label)              -- expect: cheat
printh(_pausemenu[2].callback == cheat)  -- expect: true
printh(select("#", _get_menu_item_selected(2))) -- expect: 0
_menuitem(1, "only a label")
printh(_pausemenu[1])                    -- expect: [nil]
extcmd("pause")
function _draw() end
-- frames: 2
-- expect checksum: 610921209
-- rows: /d
