# --frames ends any cart, and no call runs long.
. "$TP8_SOURCE/tests/cli/common"

spin='function spin() while true do end end'
long='s="\*\255\^c1\^-t\n" for i=1,16 do s..=s end'

while read -r loop; do
    cart x.p8 "$spin" "$long" "$loop"
    printf '%s\n' "$loop"
    run 0 --real-cpu --frames 3 x.p8
done <<'END'
::again:: goto again
function f() return f() end f()
for i=1,32767 do for j=1,32767 do for k=1,32767 do end end end
for _ in max do end
t={1} foreach(t,function(item) t[#t%9+1]=item+1 spin() end)
while true do coresume(cocreate(spin)) end
x=setmetatable({},{__index=setmetatable({},{__index=spin})}).x
x=setmetatable({},{__add=spin})+1
run()
load("x.p8")
extcmd("reset") flip()
x=1<setmetatable({},{__lt=spin})
while true do stat(0) end
while true do unpack({},1,32767) end
while true do chr(ord(s,1,32767)) end
while true do split(s,"\n") end
while true do cstore() reload(0,0,1,"x.p8") ls() end
while true do printh(s,"log",true) end
while true do extcmd("screen") end
print(s,0,0)
print(s)
print("\*\255\^!8000"..s..s..s..s)
END

# Lua cannot be interrupted inside these, so there a loop is an error.
for loop in 'count(setmetatable({},{__len=spin}))' \
    'tostr(setmetatable({},{__tostring=spin}))' \
    'count(setmetatable({},{__len=function() while true do coresume(cocreate(spin)) end end}))'; do
    cart x.p8 "$spin" "$loop"
    run 1 --frames 3 x.p8
    said 'runs too long'
done

cart x.p8 "$spin" 'menuitem(1,"spin",function() printh("chosen") spin() end) extcmd("pause")' \
    'function _draw() end'
printf '2 d\n3 -\n4 x\n' >buttons
run 0 --real-cpu --frames 9 --input buttons x.p8
printed chosen

# A signal does not wait for a frame that drags on, and the recording ends before that frame.
cart hog.p8 "a='x' for i=1,21 do a..=a end b=sub(a,2)..'y' flip() flip() printh('go','hog')" \
    'while true do x=a<b end'
"$TP8" --headless --record hog.tp8 hog.p8 >out 2>err &
until [ -n "$(find . -name 'hog*.p8l')" ]; do sleep 0.05; done
kill -TERM $!
wait $! || [ $? -eq 143 ] || fail "tp8 did not end by the signal"
! grep -q processor err || fail 'the watchdog ended the frame'
[ "$(tail -n 1 hog.tp8)" = '2 end' ] || fail "the recording ends: $(tail -n 1 hog.tp8)"
