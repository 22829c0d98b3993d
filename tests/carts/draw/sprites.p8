pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- spr, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

random_art()
run_trials(function()
  random_map_layout()
  for i = 1, 3 do
    try_drawing("spr", near(-4, 260), place(), place(), near(-1, 5), near(-1, 5), flag(), flag())
  end
end)
-- expect checksum: 3903364812
-- rows: ycqaQOfCgjs+9OMgciLf/vtxr/vJKn4s1/qLJoA8Iayu3NJMHdOwF7nbrXoHZTbKeNkoUA2v7Dowb5ZLNZ8K7Gjp
-- rows: AIKdoX/vUf51B+Z4FHqGCXxJVreThKF1ZS77tkLBRGMN0jUn4IhmPo1G4BPlxmjxP005uNYS14t+RyrCC/zpw4fg
-- rows: WVwIm963Q2aygySBdI8zsfdxqR2tDAkys9m7XUEsqIfH0htsEKst8MUqibDvG4xbfR+swFNagsDC/+X37F99cbeg
-- rows: vJD0NQLfIFcigkOnAnETVQ8R8P+PbkuremeN9We82xF1EU4Qzpq26bHkztA0wlOHpzZFeSe5+y+kjtiy85d+OK9X
-- rows: YN3GFPd5ka5qxjd3d1Q8tCuwojj15CoRRkceHJKb9RSOcqd4fq16Grr3DBgTf6tQkbTAWDIMJJMPXiw24Bh4EP97
-- rows: ikeXlsaW4m4ccA+WhReFKfk2eyCpi+XRs9ZqIFHcWiGrJlj+bRg1ffcVBEKUN0KWODfVK+ZaiyJ9SCiqi6I1TvMP
-- rows: BOzXIldUog2tha8eVSBYruW+p6FH97kytTd5Wen3r/KyeafPfJTsPHRO4sW3+LzoaTOdKn+yjEJ8
-- columns: yAenoe/Aq6ReP+Q+j0uBiHuLUGKS2XE7fmfUxxRa6II4M84K/Fx9XK/o/u/gvfWYDNhMUbDGl9lkw5+ey9LDesuh
-- columns: +nCa287zQ3RfZakjyAGYUZFb6aizuiLBbq9XyT5sRED9UhdJnBsknIaVAoLFxUzdEQAktGOHSmzxN9T3Z9w2sXqU
-- columns: AHQWn2T6LSc/WR/xExOwm9SFCm8rY5Ws1GPChJPIvRkSm+/nPvg+J6bShnUKg2Ew/AtxvjFohxj
