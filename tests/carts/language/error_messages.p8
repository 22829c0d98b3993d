pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- what a coroutine's failure says, which a cart can show
local none,t=nil,{}
function try(f) printh(select(2,coresume(cocreate(f)))) end
try(function() return none+1 end) -- expect: attempt to perform arithmetic on upvalue 'none' (a nil value)
try(function() return 1&missing end) -- expect: attempt to perform arithmetic on global 'missing' (a nil value)
try(function() return 2*t.x end) -- expect: attempt to perform arithmetic on field 'x' (a nil value)
try(function() local s="a" return @s end) -- expect: attempt to perform arithmetic on local 's' (a string value)
try(function() return 1 ..t.."a" end) -- expect: attempt to concatenate upvalue 't' (a table value)
try(function() return 1<none end) -- expect: attempt to compare number with nil
try(function() return "2"<=1 end) -- expect: attempt to compare string with number
try(function() t.go() end) -- expect: attempt to call field 'go' (a nil value)
try(function() local n=none and 1 return n\1 end) -- expect: attempt to perform arithmetic on local 'n' (a nil value)
-- and the same where the compiler keeps the value for a second use
try(function() return t.box.x+t.box.y end) -- expect: attempt to index field 'box' (a nil value)
try(function() return missing==1 or missing*2 end) -- expect: attempt to perform arithmetic on global 'missing' (a nil value)
try(function() for i=1,2 do t[i]=-none end end) -- expect: attempt to perform arithmetic on upvalue 'none' (a nil value)
try(function() t.at=5 t.at.x=1 end) -- expect: attempt to index field 'at' (a number value)
try(function() t.at=rnd()*2 return #t.at end) -- expect: attempt to get length of field 'at' (a number value)
try(function() local k="no" return t[k] or t.no.x end) -- expect: attempt to index field 'no' (a nil value)
function _draw() end
