pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- tline, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

random_art()
run_trials(function()
  random_map_layout()
  if chance(.3) then
    call("poke", 0x5f38, rnd{0, 1, 2, 8, 32, any_byte()}, rnd{0, 1, 4, 16, any_byte()})
  end
  if (chance(.2)) call("poke", 0x5f3a, between(0, 140), between(0, 70))
  for i = 1, 3 do
    tline(13)
    try("tline", chance(.7) and 13 or between(8, 18))
    local x, y = place(), place()
    try_drawing("tline", x, y, chance(.2) and x or place(), chance(.3) and y or place(),
      near(-10, 130), near(-10, 70), near(-1, 1), near(-1, 1), chance(.6) and 0 or near(0, 255))
  end
end)
-- expect checksum: 853075434
-- rows: ycq2S0S6forSiS9SsQHfQojSjbGgciLf/v773qroz+SYSA7PSqzsSwHqLJohiSMSBhZSpS5YSnSAZfVbdOwF7YSe
-- rows: 7hbcOogSm6Z5SSSN7iNkoUeSxS3SDhS+ojS2GBSaVU1GyI+cYn4vLuBZoofiJduPQU5Yl9ez4jVKbO9Lb3JDiN0j
-- rows: UZnjLUP4niDeYWo5osnWNhnfFm9jWwAI9LOfWIQ3FcOutbYsKCWWMNDOWxHkpgd5b09cj6CUI/65NyAxxGJojTG9
-- rows: o+DmRvgDgAkggxh3rAH9wb5lQnktvgkWHycwIGUxD6sHjtjMv0z6RjNQRKkU23vVHnLhZoBhZ78pLd0EKLkjYALB
-- rows: 1tofpsiywWkn5HtsbaycfftLSnIZ5b8KzRPnrG5hJv6trmjN/P9bDGxyRLrVx4Dc5OrsEqgyVV5CLYTDCX7XJBhK
-- rows: kc0d42jBWl6tSN8faqRKfSaGLJmAxnWaTZRNr/hEUCiPl3IAmRyRBRDF35qqXlxcTjIP9OJ7zuZ+dDrZdl0GcUVH
-- rows: 3YEFJY1yk9ZlE1XWIpFZDf1XumfKuaZ1sNjPAo4spXGOeLnO48kdAX7aoBscygIhQjPdc97Ctq0S5dWfL5GW8lXS
-- rows: RLsb1bBTtqfPXCb5apa6TJYsyqSGB3xjKoKNFGZUja
-- columns: Jzmpm546UnmAPDSAQXv/GAOs+vAtMNQW81nw/QVRv5NuQ0KQ0mx++Gq2CM0gcW+qG4gfobKOhf/JTxww5CiVewus
-- columns: ZgTUYdwkmeyOu5B05E00p8N90TBzKsVVWsUry8wFG+c/Dcc/M92cs03mgYqQuyuZ3Ik0JsU0A/WbjhwY9w0i1+UY
-- columns: C8BoFbcyFvOAUF9jkmH3GDCDB81R+wnSMQU8KStNvMJXA3dmb/3DW9AHBQCoHr0pN/vtSL25rIG
