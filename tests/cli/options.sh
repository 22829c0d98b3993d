# The command line, its exit statuses, and the files of a scripted run.
. "$TP8_SOURCE/tests/cli/common"

cart game.p8 'function _update() printh(btn()) pal(0,129,1) end'
run 2
said 'no cart'
run 2 --nonsense game.p8
run 2 --frames -1 game.p8
run 2 --frames 3x game.p8
run 2 --volume 101 game.p8
run 2 --display oil game.p8
said half-blocks
run 2 game.p8 game.p8
run 2 --kiosk --allow-writes game.p8
run 2 -root_path missing game.p8
run 2 --dump missing/frames game.p8

run 1 missing.p8
said 'missing.p8: No such file'
run 1 missing/game.p8
run 1 .
echo 'hello' >notes.p8
run 1 notes.p8
said 'notes.p8: not a PICO-8 cart'
head -c 4194305 /dev/zero >huge.p8
run 1 huge.p8
said 'limit of 4 MiB'

printf '# comment\r\n3 -\r\n\r\n1 lx # both\r\n' >buttons
run 0 --frames 4 --input buttons --dump frames --wav sound.wav game.p8
printed '0 33 33 0'
[ "$(wc -c <frames)" -eq $((4 * 16384)) ] || fail "wrong number of frames"
[ "$(tr -d '\201' <frames | wc -c)" -eq 0 ] || fail "colour 129 is not written as 129"
[ "$(wc -c <sound.wav)" -eq $((44 + 4 * 735 * 2)) ] || fail "wrong number of samples"
echo '1 jump' >buttons
run 2 --input buttons game.p8
said 'buttons:1:'
run 1 --frames 2 --dump /dev/full game.p8
said 'No space'

# A cart that stops is written to the end; one that fails, up to the failure.
cart stops.p8 'flip() stop()'
run 0 stops.p8
run 0 --frames 5 --dump frames stops.p8
[ "$(wc -c <frames)" -eq $((5 * 16384)) ] || fail "a stopped cart's frames are missing"
cart 'é dir/fails.P8' 'flip() flip()' 'assert(false, "♥\27[2J")'
run 1 --frames 5 --dump frames 'é dir/fails.P8'
said 'é dir/fails.P8:5: '
said '♥•[2J'
[ "$(wc -c <frames)" -eq $((2 * 16384)) ] || fail "a failed cart's frames are wrong"

cart pipes.p8 'printh(stat(6))' 'serial(0x807, 0x4300, serial(0x804, 0x4300, 100))' \
    'serial(0x805, 0x4300, serial(0x806, 0x4300, 100))'
echo from-file >in
echo from-stdin | run 0 -p words -i in -o copy -x pipes.p8
printed 'words from-file'
holds copy from-stdin

# PICO-8's own command line.
mkdir carts carts/hello
cart carts/hello.p8 'printh("hello") extcmd("set_filename", "shot") extcmd("screen")'
run 0 -windowed 1 -width 512 -draw_rect 0,0,9,9 -display 1 -volume 256 -splore -x carts/hello
printed hello
run 2 -volume 257 game.p8
run 2 -gif_len 121 game.p8
said 'from 1 to 120'
mkdir desk
echo mine >desk/shot.png
run 0 -root_path carts -desktop desk -screenshot_scale 1 -run hello
[ "$(od -An -tu1 -j19 -N1 desk/shot.png)" -eq 128 ] || fail "the screenshot is not 128 wide"
holds data/tp8/replaced/shot.png-* mine
