pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Each function, on arguments that are extreme, missing or of the wrong type.
#include ../trace.lua
local names="flr ceil abs sgn min max mid sqrt sin cos atan2 band bor bxor bnot shl shr lshr rotl rotr"
for i=1,400 do
 for name in all(split(names," ")) do call(name,any_arguments(4,any_number)) end
end
-- expect checksum: 1495797971
-- rows: wymzSqwOPqRczQuV2OXj8a1CEUZqApbQurGlKz5OMeemrmZOuM9/S3VMQdlO7/1WR7aPFZdgmTPxuqJYbB1szSIt
-- rows: AwyAvAyHkJlePLqc0SZ/AsG0nbOdwgl3bijawzU4hDxjUNjhX48QSon4YeuMUvuA8IpyBr2grZqZEPqldAn7Ce21
-- rows: dkLbdp7sjXIHJQqkQ5KrvSsBCAUFvV3xkI6GrFJGA0i+IUF5HjGeE2DW9Cgwowj9AYU64fMSVdBvsazmsL3h2ib6
-- rows: a3UScOzCJskP6cH9C3IG+iuUlwrHGZyEMlFAryy0N/yRe2LdfpIDTJu12msl9ECdPDTpWuPi35i04B/FXEqqlbrR
-- rows: t2SIF/NyIXULQyGgVoMRMUS6wf/CkKB/SAMwUrPIis43Ie8beYIYWppS3SsJlgwtWqEU+DoQalIWnR22turRgSCX
-- rows: fihZ5x9JhuX4pWqwUKfFpoR4XAD50QOU3O7oXByGEMn+d4+IqR4RzE5QA7w2fAgpmmaGJg0cLTZWHNPWG9+37F3P
-- rows: VGCJg5UnmF7F/84dtVbZLIEVRKeayuU0m5Vck9r1ChPgbzCVdwU6B5tDSvUhD9PTil7vPujoMHOLd
-- columns: IiDGynV59OBLMlHkA18BJMts/Wq+jEhzIfbBeNv4sP/FcEn0PJLiwWhilx2IMWjQN3NwLYZtU5f9+vWnyWfWKSC5
-- columns: Rd97/V8CCBU+EhqDN/KZI7RIdoOBmVG89bes/dhxkyOeu5KcxUAD+xyP4ocV4StXfzRM39vu9jf3ojpEGNjiJBYs
-- columns: RRDXJYy9MXpjNrOiFfmblBWrCWdDJ+8SlIsTYq8Q6llwrSuIACLM58ATZWvIaHC3zc7XpegJ5s+
