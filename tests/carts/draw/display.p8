pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- The screen modes and the high-colour modes, at random.
-- frames: 150
#include ../trace.lua
#include trials.lua

run_trials(function()
  scramble(0x6000, 0x2000)
  call("poke", 0x5f2c, chance(.2) and any_byte() or any_byte() & 0xc7)
  call("poke", 0x5f5f, rnd{0, 0, 0x10, 0x30 + between(0, 15), any_byte()})
  if chance(.2) then
    call("poke", 0x5f5f, 0x20)
    call("poke", 0x5f2c, rnd{1, 1, 3, 65})
  end
  if (chance(.5)) random_palette(0x5f10)
  random_palette(0x5f60)
  random_palette(0x5f70)
end)
-- expect checksum: 2238305819
-- rows: ycqsuFQRDzy9AFZOrULgciLebSsWZM2iUoU8/LJoiQmICU+4NZ2YEy1dOwFQZgPzVZ0idj0AURtnJ4NkoUWZZm1Z
-- rows: QY1ZnJSMl8K7Gj+ZAmfN0FhFQUoqI/R+Z4FHnZ0Nd5dNVqb9jgGbJVWlfXkT9IPY/Be6Huo1G4BPJAc/rduy00ML
-- rows: eMao6JIzDciIJWf8G/cLbqFN6thtnpDAea5R8g2H4oKiHkd1Ajlq5WtS8rsqpTTEXWu0TKRx/0U6wV06resJ3FPO
-- rows: u+IZwf/Ul0WutA7D8XAm+pKwh0TUTWoMn/BxWQxqmk3IWk0fgetdOj2ZztnIdnn59wX7lYpyYD+MEzFrgzuEgro/
-- rows: 2hT14f77fyGtRzGlDvzd1fGsg7tvhwfRpv+Uw5LzXq7IsJZd9WjVyuek1UDrmDwfkt+6406eKoo9retKSxvbBbUL
-- rows: Z2ZqHsbK7UUjtninwlcVpU8d+wunHQfnjW+X+Tc1Nb3oLZWiO573HvsBXkmu
-- columns: hU+Eyul09YqCflqvWDathfapq9mPoAjs+sYdhtFAmU/1yrUuExq522NfYM6NiL0eeqNrhydg2IZL4Uw4b3wESRuy
-- columns: EaeguV6aeUUZpTSArOCXig7nZtUSIuXECNBgmW/kYLEforoHcpuSHa7Q/+YQ3kby2I8NjVcu8WARPM+ZCP6+H0kC
-- columns: liGUffU1ebwHN/mw2gfUuf3M2wrVmNsy38HtqEp0rPvOlaedlSlP6AlE5Y9A70N5u29ZN1wxOFD
