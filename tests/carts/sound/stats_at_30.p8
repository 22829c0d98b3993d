pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- The results of sfx() and music(), and every audio stat, at 30 frames a second.
-- frames: 801
#include ../trace.lua
#include random_song.lua
_set_fps(30)
for seed=1,8 do
 srand(seed+30)
 compose(any_note,function() return rnd{0,0,24,72} end)
 music(0)
 perform(100)
 music(-1) sfx(-1)
end
-- expect checksum: 3093251866
-- rows: uW6uYC245xHxIlJ5v6KdVWNM8/OxBujlb5HBEqBe0BmyrURrTwxwtWimVomGG0RYyce5pDOhloW3ctCfANvrq0rC
-- rows: yXkwEMq42nVkGBCJZf3GZwMH/Wpe1eYAYZh5RGTT+sxhooni3F7DumX0bHrHd9KEp1fl0oXyEtpakl4NYEYw/aoP
-- rows: wU/xj08UMQbW6NpP5xhpptbgutw8ju36KCib+HVSw1K4WBnte8tgjyEfMqY/4NS3UmaYkkV7+TJaucqbNkTkrdBA
-- rows: sHSijxxtwQLDL1W+Nz8vv7Uqp22j4X+TflLGrUZOWwWe70994iI8rBh6xf1vMWkSM+0Djvl0Fzs8LsfhMsFNd2e5
-- rows: wpiSTk4i91owSJeUwgAxn/ExftO/Ufn4/3MfHdBwCWhnwl5w7cTJkz6bTIq1+LRyZ4sYTHbkqkLuAKVRhV7QXb1h
-- rows: AJzp9WexFuYYqaeWZVJJjqwi2HpqNmTXFf3LjO22RXLhIK+WYFtLVtbV9UYkiQrL
-- columns: l7ZIauaD2uQVvgvFl00XRw00J8Q2bTnY2Q8K4PKMLGALwlAXwz9iT7aXP1LqveBqNoRuN5fRPNxsnSXE8rqoOICF
-- columns: dwVRIG1sdIniE11HQtK8EAes9ph13itnsMqAPz3ZLJGfsajZG77EA6RFDmKlyzQop5KBsI3iEOftMBjznq2rlG+R
-- columns: GL4eRZ/Lagi1TEFu0muGWJ8YeaqDmx6aLH50sguE/MTEuwAmDx3JisjaQxtM4kP5XH603Mkfh0P
