pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- rect and rectfill, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

run_trials(function()
  try_drawing(rnd{"rect", "rectfill"}, place(), place(), place(), place(), colour())
end)
-- expect checksum: 2109471982
-- rows: ycqsmXH3gciLB+lLxLJoir0otdOwFW3FU8NkoUeilDn8K7Gjl7U2/+Z4FHmB+xKF1ZSQ9BiJXKSHEqSfbYJ8nN27
-- rows: NLcaXrY5zITSYchDGbO2NmvYvE2EhxM+aFLQEicw4IK/Jm+9gySLUTnOQO13TAskZ5j8XzioKCI0tpkJ3E8wUUG3
-- rows: OZsO6INP1UPr9MpJuV6UUKA3aZl6Ce8caETvSVG8JVB9X9ulslhhw1hJ84fRoVvrVGzQ6rG5lcslueLIgLdfCcb3
-- rows: WH8GxDckN7Q6ztX+KMS1rSyiDXPJ/nO3jUznHK1jE9CIeJGgP5C08i1FI7wbW5iDuiGvlr9tWQCg8xEGz5IA3d8Z
-- rows: scPBdW7f2O/QlTW2SfhgDCJogyHbFI6BrgwFzZKrTOcRDBab1ALSrUJ2YdmL5/6veXJIABfNBsNWBCe2h5WGc0NL
-- rows: k9FqfqLRBUwZalGpiLWqgCjYPn76Uo0RN4cjdvbtC9b87WtbEPIDh+H7VbidXUxn2zAR6dNCbTFvOHUttQCwaYdG
-- rows: KEkzFoCbX
-- columns: GNsTarFZfVzRcpVT1xYVYP52N49u7J3IlTQdf/+20UQ8CCz7DBpZsgEj9c4RkMe+wrKTAA4Nw1Mz0FR8I3efaq+m
-- columns: 2Py1crX7AC81wgDkFSNOJ9qLFcmHYldkgeACf7clHxYSiczwBd4Yl/qRuWRQE7VXvuAYp57XJq6IBg5KozG/qRSb
-- columns: 71yy60wRIgjxcDwILjtOURF6tBoXUjXtHLrn4CNuwSXpwLTr/XoqCw22Tk7EAlPVNJzy5YdnmQd
