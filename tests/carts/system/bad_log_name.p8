pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- a coroutine does not catch the error, and its calls are left out of the traceback.
function log() printh("text", "Capital") end
function resume() coresume(cocreate(log)) end
function outer() resume() end
function _update() cls(1) cursor(0, 30) return outer() end
-- expect checksum: 3574252083
-- rows: P
