pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- circ and circfill, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

run_trials(function()
  try_drawing(rnd{"circ", "circfill"}, place(), place(), near(-2, rnd{6, 40, 200}), colour())
end)
-- expect checksum: 432813316
-- rows: ycqmPoDPgciLJPUb5LJojpdSldOwF6vw5GNkoU8RR2R8K7GjLkxhf+Z4FH3TbjKF1ZS1WbssXKSHEqSfbjrNqd27
-- rows: NLcaXrY5zzyHAchDGbOeeK3rvE2EhxM+aFiC+rcw47hzJ/53gySXP5nOQO1cNMskZ5jvaIi4cPI0tpQdIE8nu6G3
-- rows: J6XO6INPg+Rr9MpxHV6zPKHnargcCe8zUENawvS8JVTjXrgle+hhwTdJX6fR8DvtnGJiwrGX1csZWeE30FdfCc46
-- rows: W0A7rDWeO7QgKtYLKj8chS0S/jPSvnWXxRqnzwuIqYkMyJKvPuQJC/1TE5IkkAljoirvof+jCQ4s3bYJ/53Z3FI3
-- rows: QcBy3eYKpOli25b2OjHu+CNMw+ez+uxzONtOzsG1AzWRklD6KiT5J4eIOSHjd5oIcpAPa/tWiVSzkIETcN6okhPU
-- rows: UiUMUMNx2pVtQmsQExLknWhV03qGtJyJ7kAjKrvufoJVtEqaEEUIY5q34FNU/klFuPJXVWG/Vp0nkPcW/lt9qqBm
-- rows: XHBc57QKn
-- columns: Wrn70FLQrt7GJ1zflQtX3Ov+MpbUtYzQSN62WIclO3Ijb31IpAUvycmrYN1KmK6zIH8OrYnQ0acMuu6Es+riZHg7
-- columns: LspwAVwi+PR2yMxHkxNTqsNLhducSm7yOiT6jf9hgEq6X9t1TTWD7gxk1M5q06fEZSMvrbEPCiLfSRQtNSUbs775
-- columns: CJ2T5QlRBOFdh2LAJNAwky+Ra8TY+AgpkaNUfuJna1RA8ISUo51SGopjSAXnngNym+QYQaKjxzS
