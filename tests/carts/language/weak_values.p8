pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- nothing that the compiler keeps holds a weak value
weak,strong=setmetatable({},{__mode="v"}),{}
weak[1]=strong
function _init()
 if (strong and strong!=weak) strong=nil
 stat(0)
 printh(weak[1]==nil) -- expect: true
end
