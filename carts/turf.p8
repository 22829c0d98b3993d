pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- turf
-- by the tp8 project

-- a land grab for two to four.
-- all is drawn in 8x8 blocks,
-- which stay sharp in a small
-- terminal, and no key is held.
--
-- tab 0: rounds and players
-- tab 1: the field
-- tab 2: the runners
-- tab 3: computer players
-- tab 4: drawing

-- times are in frames
round_time=40*30
idle_time=15*30
rounds_to_win=2

-- a step in each direction, in
-- the order of buttons 0 to 3
dirs={{-1,0},{1,0},{0,-1},{0,1}}

sfx_beep,sfx_go,sfx_claim,
sfx_cut,sfx_dash,sfx_star,
sfx_join,sfx_win=0,1,2,3,4,5,6,7

function _init()
 -- a held key never repeats
 poke(0x5f5c,255)
 -- blue's land, and the ground
 pal(1,140,1)
 pal(13,129,1)
 players={
  new_player(1,"red",8,2,1,1),
  new_player(2,"blue",12,1,14,12),
  new_player(3,"green",11,3,14,1),
  new_player(4,"gold",10,4,1,12)
 }
 seats,level=4,1
 -- 0x300: not chosen by ⬅️ or ➡️
 menuitem(1|0x300,"title screen",show_title)
 show_title()
end

-- x,y is the middle of its home
function new_player(id,name,bright,dark,x,y)
 return {
  id=id,name=name,
  bright=bright,dark=dark,
  home_x=x,home_y=y,
  tag=0
 }
end

-- timer counts the frames since
-- the mode began
function set_mode(name)
 mode,timer=name,0
end

function show_title()
 for p in all(players) do
  p.wins,p.idle=0,0
 end
 players[1].human=true
 runners={}
 set_mode"title"
 music(-1)
end

function new_round()
 clear_field()
 runners={}
 for p in all(players) do
  if (is_playing(p)) enter_field(p)
 end
 clock=round_time
 set_mode"ready"
end

-- people always play, and the
-- computer fills up the seats.
function is_playing(p)
 return p.human or p.id<=seats
end

function _update()
 timer=min(timer+1,32000)
 -- the title goes first, so that
 -- joining changes no setting
 if (mode=="title") update_title()
 foreach(players,watch_seat)
 for t in all(tiles) do
  t.glow=max(t.glow-1)
 end
 if mode=="ready" then
  update_ready()
 elseif mode=="play" then
  update_play()
 elseif mode=="result" then
  update_result()
 end
end

-- has a person who is in the
-- game just pressed button b?
function pressed(b)
 for p in all(players) do
  if (p.human and btnp(b,p.id-1)) return true
 end
 return false
end

function update_title()
 seats=choose(seats,2,4,⬅️,➡️)
 level=choose(level,1,#levels,⬇️,⬆️)
 if (pressed(🅾️) or pressed(❎)) new_round()
end

-- steps a setting, wrapping
-- around from high to low
function choose(value,low,high,less,more)
 local step=tonum(pressed(more))-tonum(pressed(less))
 if (step!=0) sfx(sfx_beep)
 return (value+step-low)%(high-low+1)+low
end

-- any button takes a seat. the
-- computer fills in for someone
-- who has stopped pressing.
function watch_seat(p)
 p.tag=max(p.tag-1)
 if (mode=="play") p.idle=min(p.idle+1,idle_time)
 for b=0,5 do
  if btnp(b,p.id-1) then
   p.idle=0
   if (not p.human) join(p)
  end
 end
 if (p.idle==idle_time) p.human=false
end

function join(p)
 p.human,p.tag=true,75
 sfx(sfx_join)
 if mode!="title" and count(runners,p)==0 then
  enter_field(p)
 end
end

function update_ready()
 foreach(runners,read_buttons)
 if timer==90 then
  set_mode"play"
  sfx(sfx_go)
  music(0)
 elseif timer%30==1 then
  sfx(sfx_beep)
 end
end

function update_play()
 update_runners()
 update_star()
 clock=max(clock-1)
 if (clock%30==1 and clock<160) sfx(sfx_beep)
 -- a tie goes on until broken
 winner=clock==0 and leader()
 if winner then
  winner.wins+=1
  set_mode"result"
  music(-1)
  sfx(sfx_win)
 end
end

-- who has most land, if only
-- one has
function leader()
 local most,best=-1
 for p in all(runners) do
  if p.land>most then
   most,best=p.land,p
  elseif p.land==most then
   best=nil
  end
 end
 return best
end

function update_result()
 -- a late dash mustn't skip it
 if (timer<45) return
 local go_on=pressed(🅾️) or pressed(❎)
 if winner.wins==rounds_to_win then
  if (go_on) show_title()
 elseif go_on or timer>150 then
  new_round()
 end
end
-->8
-- the field

width,height=16,14

-- a tile has a place, and may
-- have an owner. it shows the
-- colour light for glow frames.
-- beside[d] is the next tile in
-- direction d.
function clear_field()
 tiles,star={}
 for y=0,height-1 do
  for x=0,width-1 do
   add(tiles,{x=x,y=y,glow=0,beside={}})
  end
 end
 for t in all(tiles) do
  for d,dir in ipairs(dirs) do
   t.beside[d]=tile_at(t.x+dir[1],t.y+dir[2])
  end
 end
end

function tile_at(x,y)
 if x>=0 and x<width then
  return tiles[y*width+x+1]
 end
end

function distance(a,b)
 return abs(a.x-b.x)+abs(a.y-b.y)
end

-- a home can't be taken, so
-- there's always a way back.
function give(t,p)
 if (t.is_home or t.owner==p) return
 if (t.owner) t.owner.land-=1
 t.owner=p
 p.land+=1
 t.glow=4+distance(t,p.tile)\2
 t.light=p.bright
end

function build_home(p)
 for t in all(tiles) do
  if abs(t.x-p.home_x)<2 and abs(t.y-p.home_y)<2 then
   give(t,p)
   t.is_home=true
  end
 end
end

-- gives p its trail, and every
-- tile that a flood from the
-- field's edge can't reach.
function claim(p)
 for t in all(p.trail) do
  give(t,p)
 end
 p.trail,p.goal={}
 local wet,queue={},{}
 local function flood(t)
  if t and t.owner!=p and not wet[t] then
   wet[t]=add(queue,t)
  end
 end
 for t in all(tiles) do
  if (t.x%(width-1)==0 or t.y%(height-1)==0) flood(t)
 end
 for t in all(queue) do
  for d=1,4 do
   flood(t.beside[d])
  end
 end
 for t in all(tiles) do
  if (not wet[t]) give(t,p)
 end
end

-- a star comes to the middle
-- every eight seconds
function update_star()
 if clock%240==120 and not star then
  star=tile_at(4+rnd(8)\1,4+rnd(6)\1)
 end
end

function burst_star(p)
 for t in all(tiles) do
  if (distance(t,star)<=2) give(t,p)
 end
 star=nil
 claim(p)
 sfx(sfx_star)
end
-->8
-- the runners

stride=6  -- frames to a tile
dash_time,dash_rest=15,105
out_time=45

function enter_field(p)
 add(runners,p)
 p.land=0
 send_home(p,0)
 build_home(p)
end

-- a runner slides from one tile
-- to the next, and turns when
-- no frames of that are left.
-- out and rest count down to
-- its return and its next dash.
function send_home(p,wait)
 p.tile=tile_at(p.home_x,p.home_y)
 p.from,p.left=p.tile,0
 p.trail,p.turns={},{}
 p.dir,p.goal=nil
 p.out,p.rest=wait,0
end

-- two turns can wait, so a fast
-- pair of taps makes a u-turn.
function read_buttons(p)
 for b=0,3 do
  local last=p.turns[#p.turns] or p.dir
  if btnp(b,p.id-1) and b+1!=last then
   p.turns[min(#p.turns+1,2)]=b+1
  end
 end
 if (btnp(🅾️,p.id-1) or btnp(❎,p.id-1)) dash(p)
end

function dash(p)
 if p.rest==0 and p.dir then
  p.rest=dash_rest
  sfx(sfx_dash)
 end
end

-- all move before any is cut,
-- so a head-on crash cuts both.
function update_runners()
 foreach(runners,read_buttons)
 foreach(runners,move)
 local caught={}
 for p in all(runners) do
  for rival in all(runners) do
   if rival!=p and count(p.trail,rival.tile)>0 and rival.out==0 then
    add(caught,p)
   end
  end
 end
 foreach(caught,cut)
end

function move(p)
 if p.out>0 then
  p.out-=1
  return
 end
 p.rest=max(p.rest-1)
 p.left=max(p.left-(p.rest>=dash_rest-dash_time and 2 or 1))
 if (p.left>0) return

 if p.tile==star then
  burst_star(p)
 elseif p.tile.owner==p and #p.trail>0 then
  claim(p)
  sfx(sfx_claim)
 end

 if p.human then
  p.dir=deli(p.turns,1) or p.dir
 else
  p.dir=think(p)
 end
 local ahead=p.tile.beside[p.dir]
 if ahead then
  p.from,p.tile,p.left=p.tile,ahead,stride
 end
 if p.tile.owner!=p and count(p.trail,p.tile)==0 then
  add(p.trail,p.tile)
 end
end

function cut(p)
 for t in all(p.trail) do
  t.glow,t.light=8,6
 end
 p.crash=p.tile
 send_home(p,out_time)
 sfx(sfx_cut)
end
-->8
-- computer players

-- sight: how far off it notices
-- a trail, a star or a threat.
-- plans: how many loops it
-- weighs. doze: its chance of
-- a pause at each tile.
levels={
 {name="easy",sight=1,plans=2,doze=.75},
 {name="fair",sight=3,plans=4,doze=.4},
 {name="hard",sight=5,plans=8,doze=0,dashes=true}
}

-- the direction to take next
function think(p)
 local skill=levels[level]
 if (rnd()<skill.doze) return

 local prize,gap=nearest(p.tile,prizes(p))
 local hunting=gap<=skill.sight
 local fleeing=threatened(p,skill.sight)
 if (skill.dashes and (hunting or fleeing)) dash(p)
 if hunting and (gap<3 or not fleeing) then
  return towards(p,prize)
 end

 if not p.goal then
  plan_loop(p,skill.plans)
 elseif p.tile==p.goal then
  p.goal=p.start
 end
 if fleeing or p.tile==p.goal then
  p.goal=nearest(p.tile,land_of(p))
 end
 local goal=p.goal
 if (goal.owner==p and #p.trail==0) p.goal=nil
 return towards(p,goal)
end

-- the star, and rivals' trails
function prizes(p)
 local found={star}
 for rival in all(runners) do
  if rival!=p then
   for t in all(rival.trail) do
    add(found,t)
   end
  end
 end
 return found
end

function land_of(p)
 local found={}
 for t in all(tiles) do
  if (t.owner==p) add(found,t)
 end
 return found
end

function nearest(from,list)
 local gap,best=99
 for t in all(list) do
  local d=distance(from,t)
  if (d<gap) gap,best=d,t
 end
 return best,gap
end

function threatened(p,sight)
 for rival in all(runners) do
  local _,gap=nearest(rival.tile,p.trail)
  if (rival!=p and gap<=sight) return true
 end
end

-- a loop is a rectangle: out to
-- the far corner, and back by
-- the other two sides. takes
-- the most gain for its length.
function plan_loop(p,plans)
 local here,best=p.tile,-1
 for i=1,plans do
  local corner=tile_at(
   mid(0,here.x+rnd(15)\1-7,width-1),
   mid(0,here.y+rnd(15)\1-7,height-1))
  local gain=0
  for y=min(here.y,corner.y),max(here.y,corner.y) do
   for x=min(here.x,corner.x),max(here.x,corner.x) do
    if (tile_at(x,y).owner!=p) gain+=1
   end
  end
  local length=distance(here,corner)
  gain/=30+length*length
  if (gain>best) best,p.goal=gain,corner
 end
 p.start,p.across_first=here,rnd()<.5
end

function towards(p,t)
 local dx,dy=t.x-p.tile.x,t.y-p.tile.y
 if dx!=0 and (p.across_first or dy==0) then
  return dx<0 and 1 or 2
 elseif dy!=0 then
  return dy<0 and 3 or 4
 end
end
-->8
-- drawing

-- each letter is 3x5 blocks
logo={
 "111 2 2 333 444",
 " 1  2 2 3 3 4  ",
 " 1  2 2 33  44 ",
 " 1  2 2 3 3 4  ",
 " 1  222 3 3 4  "
}

function _draw()
 cls()
 if mode=="title" then
  draw_title()
 else
  -- the field is under the bars
  camera(0,-16)
  draw_field()
  foreach(runners,draw_runner)
  foreach(runners,draw_tag)
  camera()
  draw_clock()
  if (mode=="ready") draw_countdown()
  if (mode=="result") draw_result()
 end
 foreach(players,draw_seat)
end

function block(x,y,colour)
 rectfill(x,y,x+7,y+7,colour)
end

function centred(text,y,colour,x)
 local w=print(text,0,-99)
 print(text,(x or 64)-w\2,y,colour)
end

function label(p)
 return p.human and "p"..p.id or "cpu"
end

function draw_title()
 for y,row in ipairs(logo) do
  for x=1,#row do
   local p=players[tonum(row[x])]
   if (p) block(x*8-4,y*8+8,p.bright)
  end
 end
 centred("loop out of your land and back",65,7)
 centred("to take all that is inside.",71,7)
 centred("hit a rival's trail to cut it.",77,7)
 centred("tap arrows to turn, 🅾️ to dash",83,6)
 print("⬅️➡️ players: \f7"..seats,30,95,6)
 print("⬆️⬇️ cpu: \f7"..levels[level].name,30,101,6)
 centred("🅾️ start",112,10)
 centred("friends join with any button",121,6)
end

function draw_seat(p)
 local x=p.id*32-32
 local running=count(runners,p)>0
 if not (running or is_playing(p)) then
  centred("join",1,6,x+16)
  return
 end
 rectfill(x,0,x+31,7,p.human and p.bright or p.dark)
 local text=label(p)
 if running then
  text..=(p.wins>0 and "♥" or " ")..p.land
 end
 centred(text,1,p.human and 0 or 7,x+16)
 -- the dash, as it recharges
 if running and p.human then
  for i=0,3-ceil(p.rest*4/dash_rest) do
   rectfill(x+i*8,8,x+i*8+7,9,7)
  end
 end
end

function draw_clock()
 local seconds=ceil(clock/30)
 local text=seconds
 if (clock==0) text=mode=="play" and "tie! next to lead wins" or "time!"
 centred(text,11,seconds<=5 and 8 or 7)
end

function draw_field()
 for t in all(tiles) do
  local colour=t.owner and t.owner.dark or (t.x+t.y)%2*13
  if (t.glow>0) colour=t.light
  block(t.x*8,t.y*8,colour)
 end
 for p in all(runners) do
  for t in all(p.trail) do
   if (t!=p.tile) block(t.x*8,t.y*8,p.bright)
  end
 end
 if star then
  block(star.x*8,star.y*8,14)
  print("★",star.x*8,star.y*8+2,7)
 end
end

-- a runner's place in pixels.
-- it moves a third of a tile at
-- a time, to send fewer bytes,
-- and gets there early, so that
-- it can turn where it's seen.
function place(p)
 local back=max(p.left-1)\2/3
 local a,b=p.from,p.tile
 return (b.x+(a.x-b.x)*back)*8+.5,
  (b.y+(a.y-b.y)*back)*8+.5
end

function draw_runner(p)
 local blast=p.out-out_time+10
 if blast>0 then
  circfill(p.crash.x*8+4,p.crash.y*8+4,blast,7)
 end
 if (p.out%10>=5) return
 local x,y=place(p)
 -- only people are white
 block(x,y,p.human and 7 or p.bright)
 rectfill(x+2,y+3,x+5,y+4,p.human and p.bright or 0)
end

-- shows people which is theirs
function draw_tag(p)
 if p.human and (mode=="ready" or p.tag>0 or p.out>0) then
  local x,y=place(p)
  x+=x<64 and 16 or -24
  rectfill(x,y,x+15,y+7,0)
  centred(label(p),y+1,p.bright,x+8)
 end
end

function draw_countdown()
 rectfill(8,48,119,95,0)
 centred("most land wins the round.",54,7)
 centred(rounds_to_win.." rounds win the match.",60,7)
 centred("a \fe★\f7 takes the land near it.",70,7)
 centred("\^w\^t"..3-timer\30,81,10)
end

function draw_result()
 local over=winner.wins==rounds_to_win
 rectfill(8,24,119,111,0)
 rectfill(16,32,111,47,winner.bright)
 centred(winner.name..(over and " wins the match!" or " wins the round"),38,0)
 for i,p in ipairs(runners) do
  local y=43+i*32\3
  local size=min(p.land,timer*4)
  rectfill(40,y,40+size*52\winner.land,y+4,p.bright)
  print(label(p),22,y,7)
  print(size,98,y)
 end
 if (timer>=45) centred(over and "🅾️ play again" or "🅾️ next round",102,7)
end
__label__
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0000000000000000000888888888888888888000000cccccc000000cccccc000000bbbbbbbbbbbbbbbbbb000000aaaaaaaaaaaaaaaaaa0000000000000000000
0000000000000000000888888888888888888000000cccccc000000cccccc000000bbbbbbbbbbbbbbbbbb000000aaaaaaaaaaaaaaaaaa0000000000000000000
0000000000000000000888888888888888888000000cccccc000000cccccc000000bbbbbbbbbbbbbbbbbb000000aaaaaaaaaaaaaaaaaa0000000000000000000
0000000000000000000888888888888888888000000cccccc000000cccccc000000bbbbbbbbbbbbbbbbbb000000aaaaaaaaaaaaaaaaaa0000000000000000000
0000000000000000000888888888888888888000000cccccc000000cccccc000000bbbbbbbbbbbbbbbbbb000000aaaaaaaaaaaaaaaaaa0000000000000000000
0000000000000000000888888888888888888000000cccccc000000cccccc000000bbbbbbbbbbbbbbbbbb000000aaaaaaaaaaaaaaaaaa0000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbbbbbbbb000000000000aaaaaaaaaaaa0000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbbbbbbbb000000000000aaaaaaaaaaaa0000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbbbbbbbb000000000000aaaaaaaaaaaa0000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbbbbbbbb000000000000aaaaaaaaaaaa0000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbbbbbbbb000000000000aaaaaaaaaaaa0000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbbbbbbbb000000000000aaaaaaaaaaaa0000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccc000000cccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccccccccccccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccccccccccccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccccccccccccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccccccccccccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccccccccccccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
0000000000000000000000000888888000000000000cccccccccccccccccc000000bbbbbb000000bbbbbb000000aaaaaa0000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
hhhhhhhh000000004444444400000000hhhhhhhh00000000hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
hhhhhhhh000000004444444400000000hhhhhhhh00000000hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
hhhhhhhh000000004444444400000000hhhhhhhh00000000hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
hhhhhhhh000000004444444400000000hhhhhhhh00000000hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
hhhhhhhh000000004444444400000000hhhhhhhh00000000hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
hhhhhhhh000000004444444400000000hhhhhhhh77777777hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
hhhhhhhh000000004444444400000000hhhhhhhh77777777hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
hhhhhhhh000000004444444400000000hhhhhhhh77777777hhhhhhhh88888888hhhhhhhh00000000hhhhhhhh3333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000077888877000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000077888877000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000077777777000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000077777777000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000077777777000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000088888888000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000088888888000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
00000000hhhhhhhh44444444hhhhhhhh0000000088888888000000008888888800000000hhhhhhhh333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
hhhhhhhh444444444444444400000000hhhhhhhh8888888888888888888888883333333333333333333333333333333333333333333333333333333333333333
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh00000000hhhhhhhh333333333333333333333333ssssssss00000000hhhhhhhh
444444444444444444444444444444444444444400000000ssssssssaaaaaaaahhhhhhhhssssssssssssssss33333333ssssssssssssssssssssssss00000000
444444444444444444444444444444444444444400000000ssssssssaaaaaaaahhhhhhhhssssssssssssssss33333333ssssssssssssssssssssssss00000000
444444444444444444444444444444444444444400000000ssssssssaaaaaaaahhhhhhhhssssssssssssssss33333333ssssssssssssssssssssssss00000000
444444444444444444444444444444444444444400000000ssssssssaa0000aahhhhhhhhssssssssssssssss33333333sssssssssssssssscccccccc00000000
444444444444444444444444444444444444444400000000ssssssssaa0000aahhhhhhhhssssssssssssssss33333333sssssssssssssssscccccccc00000000
444444444444444444444444444444444444444400000000ssssssssaaaaaaaahhhhhhhhssssssssssssssss33333333sssssssssssssssscccccccc00000000
444444444444444444444444444444444444444400000000ssssssssaaaaaaaahhhhhhhhssssssssssssssss33333333sssssssssssssssscc0000cc00000000
444444444444444444444444444444444444444400000000ssssssssaaaaaaaahhhhhhhhssssssssssssssss33333333sssssssssssssssscc0000cc00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssscccccccchhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssscccccccchhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssscccccccchhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaa00000000hhhhhhhhsssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaassssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444aaaaaaaasssssssssssssssssssssssssssssssssssssssssssssssssssssssshhhhhhhh
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss00000000
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
44444444444444444444444444444444444444444444444444444444ssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss
4444444444444444444444444444444444444444444444444444444400000000hhhhhhhh00000000hhhhhhhh00000000ssssssssssssssssssssssssssssssss

__sfx__
000600002454024535000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
000800003055030550305503054500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
0003000024050280502b0503005030035000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
00040000286601e25318650122430e630086250000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
000300001462022631306313861500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
000300002b4403044034440374403044034440374403c4403c4350000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
000700001f150241502b1502b14500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
000b00002455524555245552b5502b550285502b55530552305523055230545000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
000f000009145000003261509135151350000032615101350914500000326150913515135000003261510135051450000032615051351113500000326150c135071450000032615071351313500000326150e135
000f000021425000002442528425000002442526425000002842500000000002b425284250000024425000002142500000244252942500000284252442500000264250000000000234251f425000002342500000
000f00002d425000002b42528425000002b4252d425000003042500000000002f4252d42500000284250000029425000002d42530425000002d42529425000002b42500000264250000023425000001f42500000
__music__
01 08424344
00 08094344
02 080a4344
