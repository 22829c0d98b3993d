pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- frames: 130
-- expect checksum: 4160884905
-- rows: Iu/dZfKsVb+cJvLt2DMm0rPtQ6gyR7+cqE1PBn0OrF/dAm0OBnKsaUhzR7gy6QygVbtLUaP1nBc+Eqd/c+EqP1nB
-- rows: O0VbtL6Qyg7RaUKsR7hzQ6/drF0OUHggW8if/dIG9
-- columns: uX9
-- expect: could not connect to bbs
cls(1)
function _update60()
 if (t() == 0.25) printh((select(2, load("#absent"))))
end
