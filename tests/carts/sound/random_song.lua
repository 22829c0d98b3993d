-- Seeded sounds, patterns and calls, for carts that pin the sequencer and the synthesizer.

-- Fills sfx 0-15 with short notes from `make_note`, and patterns 0-9 with those sfx.
function compose(make_note,make_filters)
 for n=0,15 do
  local at=0x3200+n*68
  memset(at,0,68)
  for i=0,rnd{0,2,6,12,32,32}-1 do poke2(at+i*2,make_note()) end
  local loop=rnd{{0,0},{0,0},{below(20),0},{below(12),below(12)},{below(40),below(40)}}
  poke(at+64,make_filters(),rnd{0,1,1,2,2,3,4,9},unpack(loop))
 end
 for i=0,39 do poke(0x3100+i,below(16)+rnd{0,0,64}+rnd{0,0,0,0,128}) end
end

function pack_note(pitch,wave,volume,effect)
 return pitch|wave<<6|volume<<9|effect<<12
end

function any_note()
 return pack_note(below(64),below(8),rnd{0,3,7},rnd{0,0,below(8)})
end

local function stats(first,last)
 if (first==last) return stat(first)
 return stat(first),stats(first+1,last)
end

local function trace_stats()
 trace("stat(16) to stat(26)",stats(16,26))
 trace("stat(46) to stat(57)",stats(46,57))
end

local function any_call()
 local kind=below(16)
 if (kind<6) return call("sfx",below(16))
 if (kind<9) return call("sfx",below(16),below(6)-2,rnd{0,below(34)},rnd{0,below(40)})
 if (kind<13) return call("sfx",rnd{-1,-1,-2},below(5)-1)
 if (kind<15) return call("music",below(11),rnd{0,below(500)},rnd{0,below(16)})
 return call("music",-1,rnd{0,below(500)})
end

-- Makes a few calls now and then, and traces their results and every stat.
function perform(frames)
 for frame=1,frames do
  while below(3)==0 do
   any_call()
   trace_stats()
  end
  call("flip")
  trace_stats()
 end
end
