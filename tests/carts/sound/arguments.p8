pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- sfx() and music() with missing, odd and out-of-range arguments.
#include ../trace.lua
for n=0,63 do poke2(0x3200+n*68,0x0e18) poke(0x3100+n*4,n,64,64,64) end
for name in all{"sfx","music"} do
 for i=1,600 do
  call(name,any_arguments(4,function() return rnd{below(10)-4,rnd(8)-4,below(80)} end))
  local stats={}
  for which=16,26 do add(stats,stat(which)) end
  trace("stat(16) to stat(26)",unpack(stats))
 end
end
-- expect checksum: 694610797
-- rows: K5m5Kyg9a91AG60GdG8GT4c45464n4d4Y910T0i5d5XkYkdkykdklmdmPm0mOm2eXer4Be/tdtdtdt4jojzj4tP0
-- rows: E0QjdjFGLEeEQGVAUAl4l4hbE8G8lbPbjbcbNwfbkxh5f5UpYe8wkaGXLP2DmlYtyJEhJLLNs6K+/U1RyJ5dyJZo
-- rows: Z8T8jQuZ1H8lvQFr4Nv4yuEKNXoaBy7sLH4Uu9gkZg/F0Fom4Ay5OlkJFrfyOsPyI2ZH1sA4MyKxksYkhc8NQua7
-- rows: QBMK31ojRrQTT/qnfgE2TyP90M2oGkrfo6ri1X0issfM6yKYlP5WpeRA3yHfTqXuCePGgKLkd4dguX+h5r7RFPeX
-- rows: W0LgiuU8G5/79zWoeGa6ZY9+dvT15lF5k3BClnr20RvK3LZpByiTjqn+DkoOn3EoeJ0YCJo14bdAiRGq/bjfyiCA
-- rows: 5KJbsVBkSd9EZ
-- columns: 8rqCDRUGk3SBkz986pJTTk54K+38+3aw+yb+WuGZXpJDdZbmb2pHnD9Sk0VcW6GK5TuNdQawCNkgA5yfB2ZuQm8L
-- columns: QKIHyOd1XhaXHbqaIDMCCo+Zp8jL4kZyGHg/ANGOm+x/tHfLhCqbNyH4+sfGECD+zKO7bV+N9VKPztPRhcDFtHat
-- columns: DEISXabAFtnAQmgxqO86ru+Q1Lfc5MwmcExCPyQp32PR2xn3lBauOxjBxu9ZKxL9MI2+CxMA5Lx
