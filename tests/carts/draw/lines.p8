pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- line in all its forms, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

run_trials(function()
  -- Slopes with few bits, which can meet the edge of the clip exactly.
  for i = 1, 8 do
    local x, y = peek2(0x5f28) + peek(0x5f20 + rnd{0, 2}), peek2(0x5f2a) + peek(0x5f21 + rnd{0, 2})
    x, y = x + between(-12, 12), y + between(-12, 12)
    try_drawing("line", x, y, x + 4 * between(-4, 4), y + 4 * between(-4, 4), i + 1)
  end
  local x, y = place(), place()
  try_drawing("line", x, y, chance(.1) and x or place(), chance(.1) and y or place(),
    colour())
  try_drawing("line", place(), place(), colour())
end)
-- expect checksum: 1427810362
-- rows: ycq0/If/MCBNbu3oWqufu+tCOcyJCo7wlwDgciLrUG51VLTsta8WLdMZGzRPu/EQojFIrAJLJoAPmWmnrtwvm6+T
-- rows: rM0TgJ/PLjpgMzkH8MdOwFgKxxsvI//ZkSEykAxChZsz1tynxtxGgChZpj94bP+7vGyVYaRhRozzfO3g91cooEKC
-- rows: p1C3fMNn8kbkFPbPkfereUSLSEIS/1HWs3xRfzAhxnI3Y6x/J3pgsrH3wP0TOD07WLmAoBGwfj3dqWlTkU8rtOky
-- rows: GEpIDhHB/V37lZaxCQ27ak2Dy26zMJQ+riiHKmXZAdSROcLfZ6siNAKMRy8oe6VewxUmp+jEMpehGbWYpBpTssTH
-- rows: blEMfPymiEa/DbpFrP2aJFMvy+HtB+BbSjQeExlACRAJ0E3k2ikoSDdDNRtqKYWB70ci6qzwYdsEw6yp8WKQML1d
-- rows: SN0Ty5PPjYZMWdptPs6Jlcv33xJxMxjn5ff8dSC1h62Wnc2ZhXlZETYs5K5sNsEL6jZMgock1sB+33/J2K4yI8Zc
-- rows: sz2LuCKHAxeSrGz0wL2LwmLBNXzilHbXtZgmJqaZLJhljwIkMyW4B6uYmxOPFFIRHscCzsjUibx3DTPR4K1bPxlF
-- rows: MZdZZZ3PKnjCFAfZ0QTUA5UyqMZq6+mXuJN/oT4bO+mgkKiTpzzUbEqizbynA/k32QBuOLJspW
-- columns: exkBo4VE1eSpSCxnjrJ2kBqJwGCrkwdCidwzN46UDdFwozoGVQ8VkrsKsb1LubGpRuSoOoCkJwidAQuszcaiT1Zm
-- columns: TTHDmXY+2ZfZoeLwb86/qRAipd6j6VEhAsNNe861f9ecods0u41N0TPoz5w6VK3H/Lzj1tm3/CTM9sfwRB0gOC1m
-- columns: gxLa+VnAbit8aRCyDmV6ZUOXQm/R1eTjsSjwV574ETpPN6MNMNASVuCZpS29z9u7eEYQ1yt/cZb
