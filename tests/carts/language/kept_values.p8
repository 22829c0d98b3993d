pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- what the compiler has kept or proved must give way to whatever changes it
function one() return unpack{1} end

function length_after_a_store(list)
 local before=#list
 list[2]=0
 return before.." "..#list
end
printh(length_after_a_store{0}) -- expect: 1 2

function across_a_label(t)
 local seen=t.n
 ::again::
 t.n+=1
 if (t.n<3) goto again
 return seen.." "..t.n
end
printh(across_a_label{n=0}) -- expect: 0 3

-- lua reads a local only when it adds, and so after the call
function captured()
 local n=1
 local function raise() n=32767 return 1 end
 return n+raise()
end
printh(captured()) -- expect: -32768

function at_the_bound(x)
 if (x<=32767) return x+1
end
printh(at_the_bound(32766+one())<0) -- expect: true

function first_pass_is_a_hole(list,t)
 local sum=0
 for item in all(list) do sum+=item*t.scale end
 return sum
end
printh(first_pass_is_a_hole({nil,2,3},{scale=10})) -- expect: 50

function longest_sum(step,last)
 local total,unused=0x.0001
 for i=-32768,last do total+=step if (i>32767) unused+=1 end
 return total==tonum(total) and tostr(total,1).." "..tostr(unused)
end
printh(longest_sum(0x7fff.fffd*one(),32766+one())) -- expect: 0xfffd.0001 [nil]

function ring(n)
 n.next=n
 return n.next.next.v
end
printh(ring{v=7}) -- expect: 7

function same_value_by_a_changing_way(game,list,player)
 for e in all(list) do
  game.current=e
  e.target=player
  local harm=game.current.target.x
  game.current.hp-=harm
 end
 return list[1].hp.." "..list[2].hp
end
printh(same_value_by_a_changing_way({},{{hp=10},{hp=20}},{x=7})) -- expect: 3 13

-- an empty loop works nothing out, so nothing in it fails
for i=2,one() do printh(missing.field) end
