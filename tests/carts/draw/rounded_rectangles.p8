pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- rrect and rrectfill, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

function size() return near(-2, rnd{10, 60, 200}) end

run_trials(function()
  try_drawing(rnd{"rrect", "rrectfill"}, place(), place(), size(), size(), size(), colour())
end)
-- expect checksum: 3013190422
-- rows: ycqswSDIgciLO9zhuLJo8EI4/dOwFDszOPNkoU3hgnZ8K7GjKzZyf+Z4FHPU6GKF1ZSeUgvsXKSHEqSfbEn+qz27
-- rows: NLcaXrY5zFzAz+hDGbOA32oLvE2EhxM+aFMhQkcw4WhzJFbagySmfznOQO1Kp5skZ5jWucig9qI0tpUrIE8i8kG3
-- rows: nXXO6INPVahr9MpRAV6VXKCfajCcCe8wBE4sw4Z8JVb/XXSltzhhw41JcEfRNPvpQGZVirGxNcsPJeiIE7dICczT
-- rows: WifA8DkhklQhStOrKNUQ7S3BdjP0jn0eZsqnl53Jl/rTvJ7PPNCtlh1TD7wYA0muBilvwMR5gQ0sT9K+t5vp3OFL
-- rows: 9cUAh9qvmOdEWUV20kIVdCroTLeqH0vUc+xDz8qdyLh9dTKb/Jbw4qdbOwwdSZDf7apcDeXJmYqE8DSeu3hYhp83
-- rows: SvzQU8dHhOcEoaiEfDbcDI7az7THrxnOBaaxzVSG4xnjN7cjciAF3l5I7UE1K9d0FnXXb7hfPueLRBPKfK2JiMSi
-- rows: xE30dilaR
-- columns: ir2dbad3QpQQH4HSbkjJ5B9vCiOwezQKKH1etu1cXyZcVVTFBuwh/DnrWk7RhZQnKbxpo3mhAVPDsYwmL1v/tcSJ
-- columns: UrHVhd1QMjdfvqUNsY0Qyt1PE5mOp9keTft+o+ipPiC7VXgj0y+xSc4FvZ5SPWMqq0fpJ7A7UrHoR65ML/nqmcTd
-- columns: 9xiuwHQwxdHIjb41DaVd3resil6dWGcpqE4G2R0HIoZxs4YZBRJVDuLL93HBI9U6g+sqHbRWggR
