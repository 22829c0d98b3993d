pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- The generator: its seeds, its limits, its state in memory and its choices from tables.
#include ../trace.lua
for i=1,500 do
 local seed,limit=any_number(),any_number()
 call("srand",seed)
 call("rnd")
 call("rnd",limit)
 call("peek4",0x5f44,2)
 call("srand",i)
 call("rnd",{ord("abcdefghijklmnopqrstuvwxyz",1,below(27))})
end
call("rnd",nil)
for limit in all{true,"x","12",0} do call("rnd",limit) end
call("srand")
call("rnd")
call("srand","5")
call("rnd")
poke4(0x5f44,0x1234.5678,0x9abc.def0)
printh(tostr(rnd(-1),true))
-- expect: 0xf134.f124
-- expect checksum: 160299462
-- rows: 7z30p+fjVW4u22Jpy3xbig+gBMGUoUsIni5BfsqazCLwPnar6Ak7INDjCWuAUWy4UV4voBB5urpI3VCKJfvbfj3W
-- rows: VbTDGPAgfVfr2yFRsbHIrwI2dBBdy30UmOzJC4+Reyknq1LKFVv3tJxGb7nkPXIf8+G6KWyr9M1AoXr+HHLIAO+a
-- rows: 6Hv+irtz4IhdwZf0z4ef7pQxChm70cBiXHjSysUb9dzUZJZOGZmtqFvyVKooUrlTpriS2Budfi5fRZZRUw5OtHIS
-- rows: pwdlmWUc9LeQhuv2kMRkaBNs6e6dkyuaYhi4KwQAVdiQvHq5o7yRiEGXsE6ZBUgHU5fbzce2Ajla82FY4FW+sSet
-- rows: bxyOK57pXj5dIxt37P2r8sSLeql/CqO3NMx1AwbVaxqOUuSqsxk2xYyxDtg+axKM6qxJDizMtKy3nCBCoJ9kBGVR
-- rows: DGkcBtiml1psPgkQx243aaMpA7mtEQ6ihbQCTQZ/j
-- columns: zi6i20Squ4kXczrA4FW1v2hfflvvD6M103lahyfg4QRbLX6bNH6zfFaN0EznkF0Zv9x+ViTpWVmUFxW32Qnzufwa
-- columns: NpzSQbj7cmeo+TjwvzFquvTeOnYQkv5S4mSUFIgExczBL1lq6vk0UtbKWowSRtTu50zVKF4wtaazuDkVwzVDPwlb
-- columns: 53aIOrjfCD1tBVr28DrGGtDbwLil+XRXoL+JYVIFOB49yQfFC7TxPfayQNjQPEngi9U1I6GS88F
