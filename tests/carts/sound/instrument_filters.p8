pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- How the filters of a waveform instrument, of an sfx instrument made of it, and of the sfx that
-- plays them combine, and when they take hold. For tests/cli/wav.sh.
local buzz,detune,reverb,dampen=4,8,24,72
for i=0,63 do poke(0x3200+i,i*i) end
poke(0x3242,128)
for i=0,31 do
 poke2(0x3244+i*2,0x8e18+i%3) -- sfx 1 is made of that waveform
 poke2(0x3288+i*2,0x0ed8) -- and sfx 2 of a square wave
end
-- A saw, each instrument in turn, and one of them at volume 0.
poke2(0x3420,0x0a94,0x8a14,0x0a94,0x8a54,0x0a94,0x8a94,0x0a94,0x8094,0x0a94)
for filters in all{
 {dampen,0,0},{0,dampen*2,0},{reverb,0,0},{0,reverb*2,0},{detune,buzz+detune*2,0},
 {0,buzz+detune*2+reverb*2,buzz+detune},{reverb*2,dampen,reverb+dampen*2},{dampen*2,reverb,dampen}
} do
 local of_waveform,of_instrument,of_sfx=unpack(filters)
 poke(0x3240,of_waveform,0)
 poke(0x3284,of_instrument,2)
 poke(0x32c8,of_instrument,2)
 poke(0x3460,of_sfx,7,9)
 sfx(8,1)
 for frame=1,20 do flip() end
end
function _draw() end
-- frames: 170
-- sound: yes
-- expect checksum: 666066954
-- rows: bS0aX8uIDti1q86a9HgO6Ml/FXi+hwsEkHqHLdSkirSgv3Dql8Aqh1NZ5Ds+UR7YhgF2R53qH3p/z1Wo1XpeCG7q
-- rows: VUUA2y9bC4/tu18lLz6z128t2DqlRnIe+PByh5WkHBdkf/8ffH7ywEnn0APrT
-- columns: g58JZ7FP+jNaEUnVZm9u44m9UiHJ/Vrw2pXG8/tcKlT
