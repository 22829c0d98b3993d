pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- The operators that take more than wrapping, on operands of every size.
#include ../trace.lua
local function try(a,b)
 local operands=" of "..as_code(a,b)
 trace("a/b, a\\b, a%b"..operands,a/b,a\b,a%b)
 trace("a^b, a^(b/8)"..operands,a^b,a^(b/8))
 trace("a<<b, a>>b, a>>>b, a<<>b, a>><b"..operands,a<<b,a>>b,a>>>b,a<<>b,a>><b)
end
for i=1,1000 do
 for j=1,3 do try(any_number(),any_number()) end
 try(rnd(20)-4,rnd(80)-40)
 if (i%100==0) call("flip")
end
-- frames: 11
-- expect checksum: 1537622843
-- rows: /n0EJoKPdEB3PZJpAWChgszUjHzusyodyi9VGAXNzL9qBsCEUWaXrOMZ+OUWJxOVNViNcV5LzFK/3EURa6aaCw42
-- rows: VdqUfE0Y0Zq0pSo2IAi9+xznNi94rPE9CVQik9sjfFE0AbNCOoeVuofB5459s7q57xY/glCC1q+erKAGJwyOcM15
-- rows: 0oK2K7+8zZZb4oLh9nA6edFmzuCW44fOiEaRQYZgWd6z4/CntDMF5rA3HeLyAWw1fnuLmirbOH84WpUYzavnE5qR
-- rows: Er+MkgDq8z3hL7xxWW8il9FABxYniwLvCnzSGNvwFsXNov/TRDSoPRt6aQ+o8SPd3jzy8GU3l6ybOo25anouAJeY
-- rows: Vl1uNVzwW20WKcdniSdxGwf5NPALkanmXeVl/CDGdnHw6wUBeYZ6GN5JFEqRleFFAhCa4NdzNUF8RvlmI6fZznne
-- rows: 14B68JUQ44MC2Mw5zXrHXQ/Pbthkt2d+LU/4UycFWbqcy8vjntEH5DIUgXCrAaTsV19H/m+AJ8DteU53C/W0BaxE
-- rows: btFlItkTb8mJSk/QGMQaoV96egdUPoq/PcS/8SKSVmsf45qoI0TwrM+iIUswMemXkwTs8wFXWutVHsgQ0POJIUrF
-- rows: kVKx4E4ccBtbRgnibH5lqszn90jcQ9BFd++carXg8
-- columns: jRH740PwvsdpsLK9L6zMCIlT9L2Ytf0vi2cUTPKbrovKZkxfOmOh2d/LHiWbyyoBbqN/DdSXi0CpCCDkYPKZHv79
-- columns: l76NsAFUGi3ANMMxARjGPRPoTL4s0e+1vwM5soEf2w6gwamymBKeI9h0wjPkDru221POW/t8af9KLkdhoAJ2T41j
-- columns: z7Pl2v08b2crP5TgYnfGB74kAtWaKG30MjSVRacAMP7Sj7FzM9G2MUKtU6ai1/e8weIqYNrH2Dp
