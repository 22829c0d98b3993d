pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Every pitched wave and effect, with buzz, detune and dampen.
#include ../trace.lua
#include random_song.lua
local function pitched_note()
 return pack_note(below(64),rnd{0,1,2,3,4,5,7},rnd{0,3,7},below(8))
end
for seed=1,4 do
 srand(seed)
 compose(pitched_note,function() return below(24)+below(3)*72 end)
 music(0)
 perform(60)
 music(-1) sfx(-1)
end
-- frames: 240
-- sound: yes
-- expect checksum: 1796575597
-- rows: fnuCi5xrKtZznbL8c7rmTL2T4wdJI7CT/0T/L2PV8Fv8F/8Fe8Fd8FW8Fo8FV8FNQv9i0kOM0F4L43Z6y9B7s8X+
-- rows: WGyls/ptopg12XevF7DGKZG6hl1blObls5lO3u9a2rw9uAcrR3p+k0WfeTVujxIY5mLE3rS1pOwZiENscN8sNcHN
-- rows: KjNfxMT3/J1gxAfgJ8LSx8eB2kY9gMvCv0HQmFhlIxw6bbToaIwVuIjQXmgUw4v7nX07JTh1k4uyGe85zdDpanfq
-- rows: qbxG6U6Iqxwyn6/wFh1Y2eiw/AJrTpF8DtBuYabnhVngbz3MWvdPgmrSAsfvdRMeivi6r4z4wOSh0iij6YYjzie3
-- rows: wN90
-- columns: jl9mgdB3soJ5vp7gyZuQFp5iMogtIWMd+pxJCdpUK/mA8zSNSPa12rfZax74cMPj47PmDBHS0C3I9cfiP5jGP2Bl
-- columns: GyZzgqYf+LcB1NpBuaZ/r5DkZ1cTk3AdcpkkIoehyXyNnzpcRhMETvLp0+UHO7wB6DfeacbRTNBai12ScRwskdAc
-- columns: 3D4CSBUvaAemyGKB/hRcJUeDzVkej+G730MHQq15ucdUGip9S3CKvioMD/OgRxujFZMUbOucidr
