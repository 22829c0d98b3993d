pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- Reading and writing sprites, flags and tiles, at random.
-- frames: 400
#include ../trace.lua
#include trials.lua

random_art()
run_trials(function()
  random_map_layout()
  for i = 1, 10 do
    local x, y, sprite = place(), place(), near(-4, 260)
    try("sset", x, y, colour())
    try("sget", x, y)
    try("mset", x, y, colour())
    try("mget", x, y)
    try("fset", sprite, near(-1, 9), flag())
    try("fget", sprite, near(-1, 9))
  end
  poke(0x5f54, 0)
  memcpy(0x6000, rnd{0, 0x1200, 0x8000, 0xa000, 0xc000, 0xe000}, 0x2000)
end)
-- expect checksum: 2901999629
-- rows: ycqx3cXbHaGdGUwWk9qa0UaDnDvbQ/6t0wvTUKwPm4ovbgGo+8t/FfLv5Zc0DUB6ykJGw8fS1Gg6gYGvnW9b8uwo
-- rows: nJmut+vSJcOmnOsvyp6yc8nDfrAIoSSKUWB0nor9SMH9zwdvT4ocpCnUuACtD6TLdGVtH3lxywsnsdsB91hwsEPS
-- rows: xSQtjnrmK589dHFuM5E3qVaq5rWH++tH1yms4Cjlmvc2N27Xioe2DuXDg9KPshVCXxP9AmJw8vnWZs7y4JVDntrk
-- rows: PTT+lBDrDtGI4m8xw/LrU3k/hM4Rn7Ahpw5ETYSedVvTs9QnhUOrlBo/HBKA8HoSmytF4t4Mo9zwNkfFLNOunmok
-- rows: ubXLZ48O13TAQ/05+dxDl3zaJDhxSLSC/D4vuG7riOiuEZPDE+NiOt80WINoadEJVEjJPx5n7pADVvV05n++Q/YX
-- rows: EyuNLg6VgGjNDPmNUUI9xCXni1wVhEcd1UXIKGZgROLUEh9l/lSA9q1Q2bg5nm/CNNSPqGTlFOH+4Cor4hcpisda
-- rows: lErNyPjZRYwtN/KaHa4V2JKjvM8Xr3qDo6nAQ/UmsT2LmQEEnskakysUa51BYJMwlPona1VlqZf5JGRy3v7GaDC2
-- rows: /H25FH1QXyY7rNHIuM9Q52fafLdb2llGLyKBzYPN0WAPvg++IBXrbqhriYZ3cUKC2r0ecVHkikc+0HioC4yCK1z7
-- rows: 9GmFI+ECPbcGeYp3hBimD3wWNn8vUpk1ZMLL7pekdJ0psK7FEyVE1zzxfAQa2hmyiS89ilQx0RwdZnBuZduAwz7u
-- rows: VlLMUngcFvDn1M0rN0qNKdWjXS/FQj7eE1uoY/UYS4x+KjWQIK5yJ/9Y02lapSiWOE1/b/IxKKWI2o3KdSNIs2oG
-- rows: fT9elSwljpm1g7
-- columns: 4gNNBJc02Ks4SPEqif92RZt8JCHOjO1SWJdjEetl4nhMy2I0zqYp06ICeHV7sd3WSjFJY4ffpf+Wj2Mq1fymb8gQ
-- columns: fH84PUDa9eAEFPANRoERKXMTsCHaZTEn+ebXRgbO3URwJBybpNh2t3sd/jiSS1h5x6br+zSrhFM8Osh4YW7kY/eS
-- columns: b7D8soVCUWq1I6Scy4xK89E/pI1R4GOKTAvFrRwLqUXdnO2PgeWg1J+i2nq6ekvl+T+SPOPidRN
