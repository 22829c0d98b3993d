# --check. PICO-8 0.2.7 takes each cart here that is at a limit, and refuses the one past it.
. "$TP8_SOURCE/tests/cli/common"

cart good.p8 'printh("ran") -- ♥' 'local x = -1'
run 0 --check good.p8
printed 'good.p8: 6/8192 tokens, 31/65535 characters, 31/15616 compressed bytes'

# A column counts what an editor shows, however a glyph is spelt.
cart glyphs.p8 '' 'x = "⬅️⬅♥é" = 1'
run 1 --check glyphs.p8
said 'glyphs.p8:5:13: '
run 1 --check - <glyphs.p8
said 'stdin:5:13: '
cart outer.p8 '#include lib.lua'
run 1 --check outer.p8
said 'outer.p8:4:1: cannot #include'
printf '\357\273\277\tx = )\r\n' >lib.lua
run 1 --check outer.p8
said "lib.lua:1:6: unexpected symbol near ')'"

# One failure does not keep the rest from being checked.
run 1 --check missing.p8 glyphs.p8 good.p8
said 'missing.p8: No such file'
said 'glyphs.p8:5:13: '
printed 'good.p8: 6/8192 tokens, 31/65535 characters, 31/15616 compressed bytes'

repeated() { yes "$2" | head -n "$1" | tr -d '\n'; }

cart tokens.p8 "x = {$(repeated 8189 1,)}"
run 0 --check tokens.p8
cart tokens.p8 "x = {$(repeated 8190 1,)}"
run 1 --check tokens.p8
said 'too many tokens: 8193'

cart characters.p8 '' "--$(repeated 65532 ⬅️)"
run 0 --check characters.p8
cart characters.p8 '' "--$(repeated 65533 ⬅️)"
run 1 --check characters.p8
said 'too many characters: 65536'

cart characters.p8 ''
printf %s "--$(repeated 65531 a)" >>characters.p8
run 0 --check characters.p8
printf a >>characters.p8
run 1 --check characters.p8
said 'only if a newline follows'

# Plain code and pasted carts are reported at the lines and columns of their files.
printf '%s\n' 'x = 1' '#include lib.lua' >plain.lua
run 1 --check plain.lua
said 'lib.lua:1:6: '
printf '%s\n' 'functon f()' 'end' >plain.p8
run 1 --check plain.p8
said 'plain.p8:1:9: '
echo 'x' >plain.lua
run 1 --check plain.lua
said 'plain.lua:'
grep -q 'not a PICO-8' err && fail "a .lua file is not taken for code"
{ echo 'A title' && sed "s/^/ $(printf '\302\240')/" glyphs.p8; } >indented.p8
run 1 --check indented.p8
said 'indented.p8:6:15: '
echo 'x = 1' | run 0 --check -
printed 'stdin: 3/8192 tokens, 5/65535 characters, 5/15616 compressed bytes'

# What reading a cart passes over is reported with its place.
cart data.p8 's=[[' __gfx_ ']] x=' _map __label__ 0v __music__ '00 41424344' __meta:a__ z __gfx__ 0F
run 0 --check good data
mistake() {
    place=$1
    shift
    cart data.p8 "$@"
    run 1 --check data.p8
    said "data.p8:$place"
}
mistake '7:3: bad hexadecimal in __gfx__' __gfx__ 00 '' 00o0 zz
[ "$(wc -l <err)" -eq 1 ] || fail "expected one report for the section"
mistake '5:2: bad hexadecimal in __sfx__' __sfx__ '0 1'
mistake '5:1: bad hexadecimal in __label__' __label__ w
for name in __gxf__ __GFX__ __gfx_ '_gfx__' ' __gfx__'; do
    mistake "4:1: ${name# } is not a section" "$name" 00
    mistake "6:1: ${name# } is not a section" __map__ 00 "$name" 00
done
printf '%s\n' 'pico-8 cartridge' 'version 43' '' 'cls()' __gfx__ >data.p8
run 1 --check data.p8
said 'data.p8:4:1: this is ignored: code needs a __lua__ line'
printf '%s\n' 'pico-8 cartridge' 'version 43' _lua_ 'cls()' >data.p8
run 1 --check - <data.p8
said 'stdin:3:1: _lua_ is not a section'
echo 'cls()' >data.p8
run 1 --check data.p8
said 'data.p8:1:1: this code has no heading or __lua__ line'

cart joined.p8 'if (a) if (b) c=1 -- why' 'd=1' 'do if (a) ?b -- why' 'end'
run 0 --check joined.p8
said 'joined.p8:5:1: warning: PICO-8 joins this line'
[ "$(wc -l <err)" -eq 1 ] || fail "an 'end' is warned of"
