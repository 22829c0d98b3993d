# Sourced after tests/cli/common, to make exports in the layouts that PICO-8 writes.

zeros() { head -c "$1" /dev/zero; }
padded() { { cat && zeros "$1"; } | head -c "$1"; }
bytes() { for byte; do printf "\\$(printf %03o "$byte")"; done; }
number() { bytes $(($1 & 255)) $(($1 >> 8 & 255)) $(($1 >> 16 & 255)) 0; }

# rom NAME FIRST_BYTE CODE: writes roms/NAME, whose code is not compressed.
rom() {
    mkdir -p roms
    { bytes "$2" | padded 17152 && echo "$3"; } | padded 32768 >"roms/$1"
}

# script NAME...: prints an HTML export's script that has those ROMs.
script() {
    echo "var _cartname=[$(printf '`%s`\n' "$@" | paste -sd,)];"
    printf 'var _cdpos=0;\nvar _cartdat=[\n'
    (cd roms && cat "$@") | od -An -v -tu1 -w256 | sed 's/^ *//; s/  */,/g; $!s/$/,/'
    echo '];'
}

page() { printf '<html><script>var pico8_buttons=[0]; e.src = "%s";</script></html>\n' "$1"; }

pod_header() { printf CPOD && number 68 && number 1 && zeros 32 && number "$1" && zeros 28; }
pod_file() { printf %s "$1" && number 0 && number "$2" && printf %s "$3" | padded 64; }

# pod NAME...: prints a data.pod that has those ROMs, after an entry of each other kind.
pod() {
    pod_header $((4 + $#))
    pod_file CFIL 4 '' && printf boot
    printf CPAL && number 768 && zeros 768
    printf CBMP && number 24 && zeros 24
    printf cBMP && number 999 && zeros 20 && number 3 && zeros 3
    for name; do
        pod_file CFIL 32768 "$name" && cat "roms/$name"
    done
}

# A game of three carts, which prints $story. The one that starts is not the first by name.
three_carts() {
    rom title.p8 0 'if stat(6)=="back" then printh"end" else printh"title"
        load("LEVEL","back to title","7") end'
    rom level.p8 0 'reload(0,0,1,"data.p8") printh(stat(6)..":"..@0) poke(0,43)
        cstore(0,0,1,"data.p8") poke(0,0) reload(0,0,1,"#data") printh(peek(0)..":"..#ls())
        load("title",nil,"back")'
    rom data.p8 42 ''
    story='title 7:42 43:3 end'
}
