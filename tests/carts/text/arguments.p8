pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- print and cursor, on arguments that are extreme, missing or of the wrong type.
#include ../trace.lua
local function any_place()
 return below(5)==0 and any_number() or rnd(150)-10
end
for frame=1,60 do
 cls(1)
 for i=1,5 do
  call("cursor",any_arguments(3,any_place))
  draw("print",rnd{"text",any_number(),true,{}},any_arguments(4,any_place))
 end
 call("flip")
end
-- frames: 61
-- expect checksum: 3663082300
-- rows: DcBoOdFNNC1piVxx3qAjVxVwpzp3K6/b0TutYa3xrxKtTxnbzfCNaclMZPXHBGbHfxKVEwxvMjXaomr3xt0mx9Cz
-- rows: hiGFGOHhky7xebuwToehtePx+xl0JKnFjFx1T/FYmMcMFZdT3TbxxzXVhDbcnea6za8tb1qAEo0adzUAn+I3oDeI
-- rows: 7/XYDbf5xk5FB22/qBhYnRB1pLCjyfmqnB8Xuv/3aFenM0AjRmzy/AWD1l6rUoooBT2JXQd0J3LA2Ii8EXlbfqfQ
-- rows: 0g+HImrc4or0/8LU3HvCNKfiKh1T7I1D
-- columns: pkmqsA32q0c9CRNERqgArkE53ombcQnX+b09zTwhXU9Lw/4ftItGcIfMb/YHM6LI+XazNySYLHcwvlnoYNzUJL8i
-- columns: Nnj3vNQGy4hcmVzXAC53EvdM88zE0QNUg6yd91yXWjwTWdQXyA7ouxkEEcvRmmmlTrIoHEy6WWIA414vAArzTajP
-- columns: rV+4SSOT6eN39GvRkg8g5pokAo8D+eq8Uu87XsITVNdNy2AAh1DgXp3FK0z+mgG4IPG8eBDz+Pj
