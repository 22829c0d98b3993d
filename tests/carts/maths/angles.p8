pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Every sine and cosine, every slope that atan2 tells apart, and directions of any length.
#include ../trace.lua
for step=0,1,0x0.0001 do
 -- An odd stride visits every angle, and spreads each range of angles over the whole run.
 local angle=step==1 and 1 or step*0x1e37&0x0.ffff
 trace("sin and cos of "..as_code(angle),sin(angle),cos(angle))
 if angle&0x0.000f==0 then
  call("atan2",1,angle)
  call("atan2",-angle,-1)
 end
 if (below(13)==0) call("atan2",any_number(),any_number())
 if (step&0x0.07ff==0) call("flip")
end
-- frames: 34
-- expect checksum: 4290778971
-- rows: Hl+uiBY/UiHIez7UznJ+FlJhZbPL16+RqY8deEr0xn7jQdKio9qG0E9suAHpWD/M0xl+5l79nLA3Qg7SOsz+YIEb
-- rows: yBaHYaaobCqjjN3+WefnYPz0LGq6Gd52cvnuNX06TD2eRBSutj1voNqu/1weMlnHywRYsYFiyIAdftIjEd5EZ2go
-- rows: 8FQIjKMpy+LOsPfGVCwqYs73il1gneoMzPIU4rl36YIxqIiYvegKPkfj9V6G9J/8YukD/OrD37J1VPBZp7fv8Zo+
-- rows: OGDEWI7jMDOywRkCzLOrnebJItF1FV3FR/jxaYMUgArDL6SRhX51kjd19BQ2V9y8tI89mFucecygmxbXtPA5xRHb
-- rows: sgpsl1MmpuiaZytBgMWf27YwqluVUh7jSu28n5xabW7XPmqonv3oJlZtqDuFpzzO+vG1R3mpgxE2E7+GG03Aum67
-- rows: xr38OT2XvniNVjVrGgpaxYGRWR4iIH3+f9M4c/VXZFGdLLn+AVF9OTllIYvSx+5xKNdjbG4JnkKN/P8Swvn7Ttf5
-- rows: YzwjAUrTViBCRyQvCcb/WXsiIuQqr5161XEp46QA/l6iBU2AAPaFNSVxb3XI9+X9P8DgHouBEGBeDsrNJWVtz6SR
-- rows: qtujGN6/gmr7tdUGozvkfw+V8VNRB8T0h76ZuJM7GrNbeFhdkb8OxZHlTlyz9tLZBp9Cbd4phRngmvZSNT/SCJPG
-- rows: lZqTmkMcX0xL2fqcnTK6AS+T+L+vqDjkk6lKuSP6DjAYHMMjX/Kk2tcbsUx6U7uOVJuCejPtdeUofU51dDXT2MkF
-- rows: H9dMSGj82k+Yx7rWj68BX6r+748tOuzjqZMDe5z32Fm9Nt0THltfjx1bz1hrU42w3kZR0nEKZ/8HclnJ3XGPv98V
-- rows: 96N8g0iyI77w/aFLVu
-- columns: 1WRy3qVZUFvtczf/J+Pu+KmkfP0MYOLl894lNQybJR6/b/4ux1ZodhxvInJ6YgYL3zpXAjmfbLHOyrN/zkZ6cqgf
-- columns: yntemAafmIasSneXzVqs4//kCvQklurdXe+bJA6V1Gwmu+5dLVSCKVQp9aO5xRzexxKo1s5q4vjhBpo+bocchl2v
-- columns: A4LC8N20QIVLbnMM1wVK5IAoT68tANPKGsjQ0VeDgNgTv8kd7+DziHJ8sqxW/azmguhIHmJzpSZ
