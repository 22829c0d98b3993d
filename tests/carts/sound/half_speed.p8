pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- A channel at half speed falls behind the rest of the song, and ends after it.
-- frames: 41
#include ../trace.lua
for n=0,3 do poke(0x3241+n*68,1) end
poke(0x3100,0,1,64,64, 2,3,128+64,64)
poke(0x5f40,2)
music(0)
for frame=1,40 do
 call("flip")
 for which in all{16,17,20,21,24,26,56,57} do call("stat",which) end
end
-- expect checksum: 2529009049
-- rows: uJciC8E3zIJcSQ8cwzWJcyW8Fdz8Jc+g8RhzxJc2b89JzjJcu58lNz5JcWn8NlzTzcepfRhzwzciPfvXzizcSBf9
-- rows: JzozcyHf7zzGzc+VflNzYzc2Tfr/zezcutfNlzD5nC7KXDwCOB6RtXt83OVqJ4XjMlOJcEZX0qNONgMeXWYGOlQL
-- rows: rXSceOdIDEXcGHOVKdGNs7KR9kE9kz9ki9kp9k49kf9kC9kJ9kw
-- columns: zcWif+qzle20EOQoz3e20COWmzNe20QOE4zCe20WOCazke20gOcwzMe20bOD3z2e205OFdzke20nOXvzCe20pORh
-- columns: zfe20POvXzZe20BO9JzHe20HO7zzpe20VOlNzee20TOr/zYe20tONlz5e20iO+qzTeF0DObL0xeF0DObL0jeF0DO
-- columns: bL0WeF0DObL08eF0DObL0ueF0DObL0IeF0DObL0XeF0DObL09eF0DObL0w
