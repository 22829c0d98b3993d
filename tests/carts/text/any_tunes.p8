pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Random audio strings, and the sound effects that they write.
#include ../trace.lua
local letters="abcdefgabcdefg#-0123456789..ivxslz<> AG\n"
srand(77)
for case=1,400 do
 local tune="\a"
 for i=1,rnd{0,1,3,8,45} do tune..=letters[below(#letters)+1] end
 if (case%3==0) sfx(-1)
 call("print",tune.."abc",0,0)
 trace("the sound effects that it leaves",checksum(0x3200,0x4300))
end
-- expect checksum: 609745847
-- rows: WBWv1nMep7BDcjJNkNdqdyZ0YZDr2mFtnGURTOrddJveUTgTdTVGBj1LC7dL3UCJdKb8prA90NdN4WkXdXdPrLQt
-- rows: dtLzPpZ7vv5OlIHTHoyn3gjDdTJI2rxVdMEkdkdy+Mcm+gPpQGy8q12YHTI+AxhhNOe7/h/O/6rXcCsFQ3do9Q09
-- rows: roWs5zxkzrcxT28+tkSsYAInfvrHu9K1zOOEUaaE3E2NvH5mdiGyGTOBks3r+lInA5BuMajtmkEegmIxOBC6562w
-- rows: +F9NZso8KLkDJP6e4ua5IVlIEWLXu/VwaWRvAZhu7Lt7qdwQx2FIhk
-- columns: 8FD5oWnnubSim8VMcJML3kMhtC/ehRfGsBIKfssPY9K+ltdI17GzQ1BsYs4Q6Sv2TAuwx53Bj7q0gKNI+FZCGjCu
-- columns: 5yZsAtPuDVvc9BZp6QEPcUs4niVf51TG4WTAZwlezTjk1IG6laEMeXrvLDwD6UNtrRdYZ0hdqD/DOZfzY9a7tb5X
-- columns: obRPb1M5yDosSTmzaLz8OdXhTYicams7E5Qy8qw/SdabbWlAhQn3ezK+U4/+y8GjdhfW2GrGMyJ
