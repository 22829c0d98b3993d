pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- map, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

random_art()
run_trials(function()
  random_map_layout()
  try_drawing("map", near(-8, 135), near(-8, 70), near(-60, 100), near(-60, 100), near(-1, 20),
    near(-1, 20), chance(.5) and 0 or near(0, 255))
end)
-- expect checksum: 2605731114
-- rows: ycqMVEOogciLf/vH8y2/v2/qLJo4yh+tM6dOwFwgfaKnNkoUtsVNJ8K7GjpjVj1w+Z4FHqtcqDhKF1ZS7wjCE7XK
-- rows: SHEqSfbhL/v0+427NLcaXrY5zB5FS0wbhDGbOR8PUM2zDciqBHR34Kl3zJJHRcgySlnih5kcPbKkWskZ5jTyEIio
-- rows: /GI0tpys7FE8Pb2qtEBRwxXoHYkGWnv0OevdsINu4ED4/ac6Erz/XDJvn5eiPtSPHiZWmq7K30gjVx4vSVcDNszr
-- rows: wdt+pL+MXDZ3/i5fRxCmylEkESf0hvJVjc8nJzrQPEZIc/4/lLH/AqUmTAUT6W1pHnggN2bdCzcEfhKgHR6j+s0t
-- rows: ywp5wpBXrVUXrNthKV0neznDfBSuxiT31X4rq0+MKK1pShF5gOXmJaObT58O+6dRJ9f885D+jyZTNA2FYOG/KyNV
-- rows: p1B/iYhMf1ZehcB+F5kkmZByq0ZtFXXHetTUnKpVbjGH2GxrziL7TNf7MeoWAHZCXG8I3r+XjTWrrETlki4ceSSE
-- rows: kRRec2e47LZB0NEEUqg7lUqOzMAjod
-- columns: aLU0g0NEU0bdTOGqLrDPkVdXf2riDE7F+LSWNEY49EMBLA8xmdE9ykULEWTWTkx8fs08ks7daoljOjY91rCdlIVf
-- columns: DWdSd6mP6gQcF/LXrfZlKQezdxRAzNz/lCwIEU8Yg2x7F1mp7tHl+t9EyGgA5dEQIVsnw6wAUIjCiHLgAL5vT/uD
-- columns: Mmri9pnHeKE/YcUPDpXO6yDY7KzQ+HnHDEgUOD6VGrqV6/h6b1P8MsDV+xZaSINEUdvjnKlscR9
