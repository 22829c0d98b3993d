pico-8 cartridge
version 43
__lua__
-- the banner gives a video's length, to the nearest second. the frames are pico-8 0.2.7's.
-- frames: 230
-- expect checksum: 1823691256
-- rows: uIW8xj5TwioGYeDl3NCkM2kCfZHpeY5TxjW8uIX9wi4SvJX9uIlDN3GoeYHpZfpH2MCk3N8WIuT5jxS4T5jx8WIu
-- rows: 9X2MCkZfpHYeN3V/Y8vJW8N3lDeYGofZpHZfjxrldJ1bpuMsm4tTRrMWQoi0n9BLZweyEWJPvl7z4mU4pxXNzFDb
-- rows: 1jT
-- columns: tGXnBP1Eqc+FrO0mAd/Frc+9X1ckXGofZpHZfCk2MDlIu8WjxT5iwjxT5Iu8WJvCk2MpHZfoGwi3IQV3NackvT5I
-- columns: u8WJvX9vJ4Swi5T
function wait(frames)
 for i=1,frames do cls() flip() end
end
wait(100) extcmd("video") wait(10)
for frames in all{14,16,46} do
 extcmd("rec") wait(frames) extcmd("video") wait(10)
end
wait(100)
