pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- The calls that set the draw state, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

run_trials(function()
  try_drawing("camera", place(), place())
  try_drawing("clip", place(), place(), place(), place(), flag())
  try_drawing("color", colour())
  try_drawing("fillp", colour())
  try_drawing("pal", near(-1, 17), colour(), near(-1, 3))
  try_drawing("pal", {colour(), colour(), [between(3, 15)] = colour()}, near(-1, 3))
  try_drawing("palt", colour(), flag())
  if (chance(.1)) try_drawing("cls", colour())
end)
-- expect checksum: 1785504357
-- rows: ycqtfNobnlqEGrSf2nDhbI4rNRIgciLei/V1vjdaQM7mQ8sIXtLnsJLJonvnl2BxJqGdrx0JlDMh1SN9IWdOwFAa
-- rows: PmvFAQoY5JW85JFlpVNEANkoUmHXnvGSJv5kSwAO+tX3GyF1kInV1r1geiiMdkRH4aGostPZbSV38CkbEPfsYMN0
-- rows: jUK6AvxPKHi4u1DxnI7UsVcScPHbp0RjG8aNfWveYpsL5r9sQ+0kZAp2gaQke3XvQ7iGv1qapfr4gTI5trjFsS1/
-- rows: lvbKKFpWjseH8byseCJjkIxDkURD0gM9lWIQIwDxAms9gHfmMy5EU8JQn34FaUpLrLu5hnS5CliQuL8pLLDHI6DZ
-- rows: m0Lkdq77MnrmVN0ojisvMKdvtGiek0J8Kgn8HYHHMjP3qVwP+3q01ztWOHRT6vytCbQmGkgcEPVbSLSER9JdDcsk
-- rows: nQX93Tg8NKdJwzSbB33uJ3C5zsLk5T1sUZveNAWV0i+EJ75z1FAYPsChSP5b7j/ZPxi/Uo1MCP87JgOtogkof66V
-- rows: +2hNMZ5YeMnDJjsuHN3meE9hwKLvG+8GjJj87Au3TXhBtLhonM11y4rn2VsjsGo9PmjMfUomBzCEBh8X1Y4ai2pZ
-- rows: HAFKCW0TYMYXli+WKnbqTiX0Em0DIz4WsMFTlzIgV
-- columns: Xr47BgOsv/fBE2HasSFfxI9dwT18tAykLW+xfBN42U/7eV2hSH+q6zOvhziOwaq0JZIeWGT62ryB+s6MCB5vwcwB
-- columns: Ubfb15VYeWNtvJxDz+zpkAUcDSZcvWWbQ5h6NvZHCqmiNLr0o7s/aevsb/E8TABPiIGyw0hX1dVElnx9ITIJH2fk
-- columns: zK5Utlp2jV5X5mflJdQ0ul5DTrChbDsLaJtVGGT51hKe9TlZmJqfDqbXvujQp7lmi9DUb5lFv9R
