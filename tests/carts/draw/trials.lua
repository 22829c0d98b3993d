-- Seeded random trials of the drawing calls. Each frame sets a random draw state, and then makes a
-- few calls with random arguments. The cart must include ../trace.lua first.

function chance(p) return rnd() < p end
function between(low, high) return low + flr(rnd(high - low + 1)) end
function any_bits() return rnd(-1) end
function any_byte() return between(0, 255) end

-- Mostly a number from low to high; at times a fraction, an extreme, or no number at all.
function near(low, high)
  local kind = rnd()
  if (kind < .6) return between(low, high)
  if (kind < .92) return low + rnd(high - low)
  if (kind < .94) return tostr(between(low, high))
  if (kind < .96) return any_bits()
  if (kind < .97) return rnd{32767, -32768, 0x7fff.ffff, -1, 0, 256}
  return ({true, false, "x", {}})[between(1, 5)]
end

function place() return near(-30, 157) end
function colour() return chance(.7) and near(0, 255) or any_bits() end
function flag() return ({true, true, false, false, 0, 1})[between(1, 7)] end

-- The arguments, at times without the last few.
function some_of(...)
  local arguments = pack(...)
  return unpack(arguments, 1, chance(.75) and arguments.n or between(0, arguments.n))
end

function try(name, ...) call(name, some_of(...)) end
function try_drawing(name, ...) draw(name, some_of(...)) end

function scramble(address, length)
  for at = address, address + length - 1, 4 do poke4(at, any_bits()) end
end

function random_palette(address)
  call("poke4", address, any_bits(), any_bits(), any_bits(), any_bits())
end

function random_draw_state()
  if (chance(.4)) call("camera", between(-20, 20), between(-20, 20))
  if (chance(.02)) call("camera", any_bits(), any_bits())
  if (chance(.4)) call("clip", between(-10, 70), between(-10, 70), between(0, 120), between(0, 120))
  if (chance(.03)) call("poke", 0x5f20, between(0, 60), between(0, 60), any_byte(), any_byte())
  if (chance(.4)) for i = 1, 6 do call("pal", between(0, 15), between(0, 15)) end
  if (chance(.3)) call("palt", any_bits() & any_bits())
  if (chance(.05)) random_palette(0x5f00)
  if (chance(.3)) call("fillp", any_bits())
  if (chance(.2)) random_palette(0x5f60)
  if (chance(.2)) call("poke", 0x5f34, between(0, 3))
  if (chance(.3)) call("poke", 0x5f36, any_byte() & 0x1a)
  if (chance(.1)) call("poke", 0x5f5e, any_byte())
  call("poke", 0x5f59, any_byte(), any_byte(), any_byte())
  call("color", any_byte())
end

-- Random sprites, flags and tiles, with plenty of zeroes among them.
function random_art()
  scramble(0, 0x3100)
  scramble(0x8000, 0x7ffc)
  for i = 1, 3000 do poke(rnd(0x3000), 0) end
end

function random_map_layout()
  if (chance(.2)) call("poke", 0x5f56, any_byte())
  if (chance(.2)) call("poke", 0x5f57, any_byte())
  if (chance(.1)) call("poke", 0x5f54, rnd{0x80, 0xa0, 0xe0})
  if chance(.1) then
    call("memcpy", 0x6000, 0x8000, 0x2000)
    call("poke", 0x5f54, 0x60)
  end
end

function run_trials(trial)
  while true do
    reset()
    cls(1)
    -- reset() seeds the generator from the clock.
    seed = (seed or 0) + 1
    srand(seed)
    random_draw_state()
    for i = 1, 3 do trial() end
    poke(0x5f54, 0, 0x60)
    trace("the registers", checksum(0x5f00, 0x5f40), checksum(0x5f60, 0x5f70))
    call("flip")
  end
end
