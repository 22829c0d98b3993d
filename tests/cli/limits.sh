# Past a limit the refusal is clear, however little stack or memory tp8 is given.
. "$TP8_SOURCE/tests/cli/common"

repeat() { yes "$1" | head -n "$2"; }

# refused CAUSE LINE...
refused() {
    cause=$1
    shift
    cart x.p8 "$@"
    run 1 x.p8
    said "$cause"
}

recursion() {
    refused 'out of memory' 'function f() return 1+f() end f()'
    refused 'out of memory' 'each=foreach function f() each({1},f) end f()'
    refused 'out of memory' 's="x" while true do s..=s end'
    refused 'out of memory' 'while true do t={t,cocreate(flip)} end'
    refused 'stack overflow' 'function f() assert(coresume(cocreate(f))) end f()'
    refused 'stack overflow' 'function f() cstore() assert(coresume(cocreate(f))) end f()'
    refused 'stack overflow' 'tostr(setmetatable({},{__tostring=tostr}))'
    refused 'loop in gettable' 't={} setmetatable(t,{__index=t}) x=t.x'
    for use in 'index t.x' 'concat t..1' 'add t+1' 'len count(t)' 'lt 1<t' 'pairs pairs(t)' \
        'tostring print(t)'; do
        refused 'stack overflow' "function f() x=${use#* } end" \
            "t=setmetatable({},{__${use% *}=f}) f()"
    done
}

# Each is flat to the parser, and deep to the passes that follow it.
chains() {
    for link in '+a' ' and a' '.a' '()' '<a'; do
        refused 'ulimit -s' "x=$(repeat '(function() return ' 3)a" \
            "$(repeat "$(repeat "$link" 4000 | tr -d '\n') end)()" 3)"
    done
    refused 'ulimit -s' "a$(repeat ,a 30000)=1"
    refused 'ulimit -s' 'if a then' "$(repeat 'elseif a then' 10000)" 'end'
    refused 'ulimit -s' "$(repeat 'goto a' 16000)" '::a::'
}

recursion
refused 'nested too deeply' "x=$(repeat '{' 1000)"
head -c 4194305 /dev/zero >huge.p8
run 1 huge.p8
said 'limit of 4 MiB'

# The inference gives up on so long a chain, and must then assume the worst.
cart x.p8 "for i=0,2000 do $(seq 2000 | awk '{print "v" $1-1 "=v" $1}') v2000='0.1' end" \
    'printh(tostr(v0+0,1))'
run 0 --frames 200 x.p8
printed 0x0000.1999

# An hour of making garbage ends with the memory that its first minute did.
cart x.p8 'sparks,frames={},0' 'function _update()' ' local name="spark "..rnd()' \
    ' add(sparks,cocreate(function() yield(name) end)) coresume(sparks[#sparks])' \
    ' if (#sparks>20) deli(sparks,1)' ' menuitem(1,name,function() end)' ' frames+=0x.0001' \
    ' if (frames==1800>>16) first=stat(0)' ' if (frames==0x1.a5e0) printh(stat(0)<first*1.1)' 'end'
run 0 --frames 108000 x.p8
printed true

(
    ulimit -f 1
    cart x.p8 'function _draw() end'
    run 1 --frames 1 --dump frames x.p8
    said 'File too large'
)
(
    ulimit -s 512
    run 1 x.p8
    said 'needs 1024 KiB of stack'
)
(
    ulimit -s 1024
    chains
    recursion
)

# A sanitizer reserves terabytes, so it cannot start under any limit on memory.
if (ulimit -v 65536 && "$TP8" --version) >out 2>err; then
    (
        ulimit -v 65536
        recursion
    )
    (
        ulimit -v 24576
        refused "cannot map 32 MiB for the cart's memory" 'x=1'
        said 'ulimit -v'
    )
else
    grep -qi 'sanitizer\|asan' err || fail "tp8 does not start in 64 MiB"
fi
