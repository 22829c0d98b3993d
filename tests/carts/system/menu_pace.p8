pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- the menu reads the buttons in every other frame, and a held direction repeats.
extcmd("pause")
function _draw() cls(time() * 30) end
-- frames: 60
-- expect checksum: 3263816879
-- rows: N3lDc+Eqd/R7hzaUKsbVtLVbyg6QzhEqc+uIW8vJ4SHpM2kCN3W8Je53jW7Q
