pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- peek, poke, memcpy and memset, at random, across the edges of remapped banks.
-- frames: 400
#include ../trace.lua
#include trials.lua

-- Near the edge of a bank, and clear of the registers.
function address()
  return rnd{0, 0x2000, 0x6080, 0x8000, 0xa000, 0xc000, 0xe000} + rnd(rnd{8, 256}) - rnd{4, 128}
end

random_art()
run_trials(function()
  call("poke", 0x5f54, rnd{0, 0, 0x60, 0x80, 0xe0}, rnd{0x60, 0x60, 0, 0x80, 0xa0}, rnd{0x20, 0xb0})
  for i = 1, 5 do
    try(rnd{"poke", "poke2", "poke4"}, address(), colour(), colour(), colour())
    try(rnd{"peek", "peek2", "peek4"}, address(), between(-1, 30))
    try("memcpy", 0x4400, address(), between(-5, 400))
    try("memcpy", address(), 0x4400, between(-5, 400))
    try("memset", address(), colour(), between(-5, 40))
  end
  poke(0x5f54, 0, 0x60)
  local edge = rnd{0x1000, 0x2000, 0x8000, 0xa000}
  try("memcpy", edge - rnd(100), edge - rnd(100), between(-5, 400))
  for bank = 0, 7 do
    if (bank != 3) memcpy(0x6400 + bank * 512, bank * 0x2000 - 256, 512)
  end
end)
-- expect checksum: 2281339488
-- rows: ycqgrckSdkVS3SIQAXrX0GuX50R+AoAJEnh6HQWOSGZBEadWi2vxJOJtxbWaruWfRaZWNaSVqq+SH5y8ULKFOvgc
-- rows: iLY6DaHP6hgruH3CHt1Fgb8s8X5H0Yn84mglFgnlAEgHewNFGcxPnfZ2bzEDG1afDNdBZorHYSFZC33wgTq7jHQr
-- rows: EprdRe9sJuv0uZPSVs8iRq2/y3UgNWTENA8ELwik+NtAHU/ETmPg0pfkbcPSuAVR8NmD9LLqbUqkNiEMOGLKOKum
-- rows: 506paA3CDtItKV3W5BN+oQd1W2R6EQ4OoYnokckMC5kJPq/yL10pszSQ+r6lj9UffFnhLJN5lBzhqwL3fJ6VQxMS
-- rows: ZGNxMt3zqAgRsEKoQ/1x3k2hjX8Pbc4TRixq5DH9YU5palcRE8w61h/igKSQ+46ATLIBe4tkiq1RYxyshb8J1/jc
-- rows: UX2FHAe6gZrYxg4FVAQkzOFUowg/X+hzGU9BfBmn5r+Ia+uujRRaCqrTiZ9dVBtors0Xc44sxmsmuASiyoxt9YgA
-- rows: uJHP8pOAvbVivAsSnqmTIEM2dUZlyOcW41V+LZaA0Qspg+DjLtO9++IVAUNqWrrVmFi7AG2hPkT3CMwiq1En/S7h
-- rows: rMZYZt4GNx8C5HobcoPp1vSmG2ldjulMw2tqyClcHclxBKU/d3Kyny1/fRppJi+SUgcnAMEvWlAqadOr/IcNaJnc
-- rows: 68M1y7kugDnxhVwl+x5rpWcKJWSI5zAe1kQLeLYcfQVw7gGMr2XvQL37Wu/wO+IwzR2RNlk64o4ihcCxkAG2xhVu
-- rows: DfGED
-- columns: xLqhJDmCwUKZGrOdHGB96IdFFrmsL7se/8aA/srIm734j59cAygH8oqm5RNuDD6WWp3A9SoGB79zulRb6QRyhPj/
-- columns: H7S+PtBvV/KuIMZ8MAQSgWxF7ttwUrgfuEFrS+F7f82M/MoG3Xmeoj3LjR/s5NCb/U/L4qqwx20svT0Y6Ao5QZfY
-- columns: At9VkwgdQ+LoDJe9apmvqBlgL9VyrhuPnzuolqyFm/5ilUkuWfeMCpBUIQcYJxz3XLk/8iW9FpK
