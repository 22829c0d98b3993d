pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- sspr, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

random_art()
run_trials(function()
  random_map_layout()
  local w, h = near(-2, 50), near(-2, 50)
  local stretched = chance(.7)
  try_drawing("sspr", near(-10, 130), near(-10, 130), w, h, place(), place(),
    stretched and near(-40, 150) or w, stretched and near(-40, 150) or h, flag(), flag())
end)
-- expect checksum: 707334065
-- rows: ycqQdMOagciLf/va8z1b/gLJoJZ9+/vPMhdOwFlVgKdNkoUoY/vaNu8K7GjpjWef11f+Z4FHq3/vUlrhPF1ZSWgk
-- rows: cEsXKSHEqSfbHm/vj+i27NLcaXrY5zBo6/vXwAh00RuV4t+Rymzpw47vDm9CK+gyS/KjnOQO1rxZCAl2L6VUoHiS
-- rows: OVFI0tpSToIE8BgbDnKfHGGiTC2REKV6u3Dv7xKwa+3HsD4/a/D5+00JlGYWMcKHVfY0m6/jiQPGfR20DQOzGERZ
-- rows: OwTZimQmIYj1iiSfRUCLLrmZO3sjGl16VjKC9Wz4yLNUR7Cq/MaTCZksDCJti5/Xlj905NLaWzWdgCf4xg6gSs5v
-- rows: dqvUaRwa2rAmZtY6XIJUKgLKCYtiKhs2ZAfstOElgtLy1GeuR0DvrvLv7nqEg2KBeo2V3vKTBO2jL64jWoVciLbX
-- rows: LLvfK4K+q3zH3imnkkUr/PpbcqtghX/oAErJg9KVElt0pGidl4KpfuuHuR4Ywy947qdGax1Kifo0nrlbogoEPeiG
-- rows: OPkwsbHl2nxCJ71c9+5iy/0Q5e45tE
-- columns: xFzA/zVVSFc8i8CyhHvQTfbCVdjc7IwYNG6tJEAME4a2OdK++Og0Aw0nS05hnkf+mL+e0BrBdYQEwzFBmyOMttgy
-- columns: nnkmr8RqEupAtLz+21xSE+eARSulpOosU9Ex8ACeHdcUyaxq0RNcEZklP5AhwpF6mYuZFfpLQUn4tJn+Vljek02S
-- columns: 1ieEatG3bcR8QE8yzbOa3C2RJxTgfxd5ISW5HcmlWngiUB9L8MAa2nrxBype4QVv+Ep/dLekdxU
