# A cart that comes through a pipe.
. "$TP8_SOURCE/tests/cli/common"

cart game.p8 'cstore(0x100, 0, 1) reload() printh(stat(6))' 'if (stat(6) == "") run("again")'
run 0 - <game.p8
printed ' again'
cart bad.p8 '' 'x = nil + 1'
run 1 - <bad.p8
said 'stdin:5: attempt'
run 1 - </dev/null
said 'stdin: this file is empty'

# It has no folder, unless it is given one.
cart data.p8 '__gfx__' '21'
cart reader.p8 'reload(0, 0, 1, "data.p8") printh(@0)'
run 0 - <reader.p8
printed 0
said '-root_path'
run 0 -root_path . - <reader.p8
printed 18

# Code and carts as they are copied from a web page, piped in or saved under any name.
runs() {
    cp pasted pasted.p8
    cp pasted pasted.lua
    for name in - pasted.p8 pasted.lua; do
        run 0 $name <pasted
        printed "$1"
    done
}
paste_lines() { printf '%s\n' "$@" >pasted; }
nbsp=$(printf '\302\240')

printf 'printh("plain")' >pasted
runs plain
paste_lines "if${nbsp}true then" "$nbsp${nbsp}x = 1" 'end printh(x)'
runs 1
paste_lines 'printh(@0)' '__gfx__' '21'
runs 18
paste_lines 'Try this:' '```lua' 'x = 1' '```' "It's followed by:" '~~~' 'printh(x)' '~~~' 'Enjoy!'
runs 1
paste_lines 'printh(2)' '```' ''
runs 2
paste_lines 's = [[' 'pico-8 cartridge' ' __lua__' '```' ']] printh(#s)'
runs 30
paste_lines 'printh("size of a rom")' "--$(printf '%032741d' 0)"
[ "$(wc -c <pasted)" -eq 32768 ] || fail "the code is not the size of a ROM"
runs 'size of a rom'

# The string shows that just the indent goes. A sound of version 4 would have its noise softened.
cart whole.p8 's = [[' ' a]] printh(#s) printh(@0) printh(@0x3201)' '__gfx__' '21' '__sfx__' \
    '0004000001670'
titled() { printf '%s\n' '__My game__' 'version 2' '' && cat whole.p8; }
fenced() { printf '%s\n' '# Mine' '```p8' && cat whole.p8 && printf '%s\n' '```' '__gfx__' 'ff'; }
capitals() { sed 's/pico-8 cartridge/PICO-8 Cartridge/' whole.p8; }
headless() { sed 1,2d whole.p8; }
spaces() { sed 's/^/    /' whole.p8; }
tabs() { sed '2,$s/^/\t/' whole.p8; }
no_breaks() { fenced | sed "s/^/$nbsp $nbsp/"; }
cart writer.p8 'cstore(0, 0, 1, "pasted.p8")'
for form in titled fenced capitals headless spaces tabs no_breaks; do
    $form >pasted
    runs '2 18 15'
    "$TP8" --headless --allow-writes writer.p8 >out 2>err || true
    cmp pasted pasted.p8 || fail "cstore() has changed the $form cart"
    said 'pasted.p8: '
done
cart pasted "${nbsp}x = 1" "printh(x) printh(#'$nbsp')"
runs '1 2'

paste_lines 'Title' '```' 'x = 1' 'x = nil + 1' '```'
run 1 - <pasted
said 'stdin:4: attempt'

# refused CAUSE BYTES
refused() {
    printf '%b' "$2" >other
    run 1 - <other
    said "$1"
}
refused 'zip archive' 'PK\03\04\0\npico-8 cartridge\n__lua__\nx=1\n'
refused 'web page' '\n<!DOCTYPE html>\n<a href="game.p8">\n'
refused 'JPEG picture' '\0377\0330\0377\0340\0'
refused 'GIF picture' 'GIF89a\0200\0'
refused 'WebP picture' 'RIFF\0\0\0\0WEBP'
refused 'binary data' '\0177ELF\0x=1'
refused 'is not code' 'PICO-8 cartridges are small (32 KiB).\nThis is not one.\n'
refused 'is not code' '```\n```\n'
refused 'this file is empty' ' \r\n\n'
