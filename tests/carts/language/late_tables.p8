pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- a table in a global is fetched before its key and value, but one in an upvalue after them
function renew_global() global={"new"} return 1 end
local upvalue
function renew_upvalue() upvalue={"new"} return 1 end

function _init()
 global={"old"} printh(global[renew_global()]) -- expect: old
 global={"old"} global[1]=renew_global() printh(global[1]) -- expect: new
 upvalue={"old"} printh(upvalue[renew_upvalue()]) -- expect: new
 upvalue={"old"} upvalue[1]=renew_upvalue() printh(upvalue[1]) -- expect: 1
end
