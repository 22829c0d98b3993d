pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- Every glyph of the built-in font.
#include ../trace.lua
for code=16,255 do
 draw("print",chr(code),code%16*8,code\16*8,7)
end
-- expect checksum: 264251203
-- rows: wVD6kt6AKpdKZWXBvNWCH1ohO3CReFCzM0JCVqGDcFGBWiUlQwk+2bkgtYkrPIIkCmnnSv44lkNUx2N4fow2qA15
-- rows: WydsM14bm4xoejAEjoPnPJxDiLFXSfF0PkrHBTJG5McIWMDUGMztICaFRFKPIOM8wtyRwkms+Lb8r/OVfe9LDGgg
-- rows: JjXcAhIj
-- columns: yXbtxBEzO/On16FbK4juxIdoYlCtMoeY/FAKD/vGZsi8hmxjDSosHq5tabTkvnk1KU207XX5dkdf8jUHgRo40cYA
-- columns: lBxvx8TM2wVesTOp6fO6z9xl2A
