pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Each function, on arguments that are extreme, missing or of the wrong type.
#include ../trace.lua
local function any_text()
 local text=""
 for i=1,below(9) do text..=rnd(split("1|2|0|9|,|,|.|-|+|a|F|e|x|b| |0x|0b|\n|♥","|",false)) end
 return text
end
local function text_then_numbers(position)
 if (position==1) return below(6)==0 and any_number() or any_text()
 return rnd(24)-12
end
local function text_or_size()
 return below(4)==0 and rnd(5)-1 or any_text()
end
for i=1,1500 do
 call("chr",any_arguments(5,any_number))
 call("ord",any_arguments(3,text_then_numbers))
 call("sub",any_arguments(3,text_then_numbers))
 call("tonum",any_arguments(2,text_then_numbers))
 call("split",any_arguments(3,text_or_size))
 for is_hex in all{true,false} do
  local x=any_number()
  call("tonum",call("tostr",x))
  call("tostring",x)
  call("tostr",x,below(8))
  call("tostr",x,is_hex)
 end
 if (i%100==0) call("flip")
end
-- frames: 16
-- expect checksum: 1444245436
-- rows: 1eBYBs4lzLptBhqfLql8LymRqdtNhZ6DvDSLymWqM4Xc3ZgzYtUQ0/gbA0JztKyZdYzEzZ0knbEzAyRCy4R1u1xv
-- rows: fgwWBKPOXXvC1xvfgdIWdSTs+GOn80GwtKW2Fw29eRCV2fXPKoEFdtyeDByNGONAwwKHrvVsEFQkynwlAYxA66Du
-- rows: D9vxXvko1t200LsWNXBn7nM+dmS9HxrtI4Fe/uRphT7p7cy7tmQFirOsFSTifvYd7JrTAoGEPgDrp669k4b/ZKI+
-- rows: tcGouwLLUxwErsqFn3CH9Jfjb7/9JoOB0slKdBdK8ybC8cA8iwOHl9MJfIda1NEpJRG/iKbZV1JB3KmJg+duOBTl
-- rows: LhGpfKdA2jr+93k0n+bZ6IlQ+9EbmrNxSQ+PO00kJFzkn9Uuq0PH0DeZQjwqYqv7RvwVa749s/Uvwfe55J2aRS9e
-- rows: V1uNGC231nlnAJRxesHA0yjvFtfwNUlELvzzL+lQdnsV62wmM0HWFipgDRunzNctbyfVEmD9IyPVbPMOBf+edAXz
-- rows: +5yADak/sP/Uf9C1YxrUXOFpt8F5sngRF7/YtL9n5hvhGFdDEJd7zT6lz9ZlwMvApE2fEoFYxjfTBAvoeNzLCdRL
-- rows: xJdPJ3jBOki3eKSOB2XKxDqcGlLpJwSt+Qjh2vVx3Wd0fk6IAi/ZQzFmV4dcKydASNy7kiZAsOl+cSlvdfJZkrm4
-- rows: bmsKid5GLaHu5m1bAffhlpU5iKTyi75O0
-- columns: vABGgJU7YT1Zz/o8ewfSYG59vPJyoIhGocbT1TQzUi0yS2FjTmhIdWheSg322ueiQ26ti+NeZcSVufvW6hntJSgR
-- columns: KLxYDP04ScPwGLat5D4KXCtMR54J2duIzD0KzvQcx6M+my/pXV42OJ7go5C8LEAeVvLnGYryTl3oyzStNOvFfzIX
-- columns: kA0yJIUygA7nr95B+3wYYcCYk4aYli3tk2jqv7Ph+MqkO13mIEHpFLXkIUuL8QU8TOZWoaCMD9H
