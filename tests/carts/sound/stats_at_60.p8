pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- The results of sfx() and music(), and every audio stat, at 60 frames a second.
-- frames: 801
#include ../trace.lua
#include random_song.lua
_set_fps(60)
for seed=1,8 do
 srand(seed+60)
 compose(any_note,function() return rnd{0,0,24,72} end)
 music(0)
 perform(100)
 music(-1) sfx(-1)
end
-- expect checksum: 1728899084
-- rows: u8+x8+IECWZOVZO8l0xq8jKD5t15lPB6PTlVwlViQqoQqGQqYQqRsqe8FD8Fl8FO8FulcDlc3uJ/EJNifC4J0Emk
-- rows: raT+a5+aMjV26jkl1CGw/GwflaORxZWWWwWHk6qNmkertxKJ8+BXlNhY/gQ7Hs+qoxkxiyxhgPRghgS3QSAdSgBB
-- rows: KBo5K1WiXyU4wnjmoAqM4PrXyd1sKaAAs1w91Oj33sbM4mKrM+HRGSs7/PQr3Pto8L9ZQiLBIkDyIluzSM8YhQ/w
-- rows: 68NyTiaw9cSZeKGgmKGugp2NdA9X9e508FuHNoc41Box2GD27J4XjmO27tp8kN6/eJsm4ffSJFBXJM0SVS/dB0Xs
-- rows: GZHlvTCmm2XlutchEpP/hIk/IVflxRNWCiNw+XYZ8nbFAwV3g7AO0C3IoFuq/mnLAVKCMm8SV6UlES+hCeMpPACZ
-- rows: Adm43ND7WihYZ/o0U2HdIm8oDrkhcznVnKfOWe7NtsCqUEb5WmD8P407lQvXaceo2YD
-- columns: Z7l7JQFb6R8AGduxCq0OlGtITH78VHImLmPAnJZkmbCUn9kztJrklPc2azBopfBKVDUUn919Nj9CCYZKFOEg1pMo
-- columns: xKC1utIyVyG2TNo2s7yRsqFK4b+h/L4tYbAz9mA9DQXYdcltPHquI/jn/55LQFwmbK28SdAddoM7jAOyKQHbRLmD
-- columns: GyXfaIDf4wXUt2TIbFMp7qL/9cQuv7P5Y5buA4JGeS+A/4+XuRjHYTXGvI2cZPtaWlxxEptzslo
