# Mistakes in config.ini, and what it may not change. live_front_test plays with its keys.
. "$TP8_SOURCE/tests/cli/common"

config() {
    mkdir -p config/tp8
    printf '%s\n' "$@" >config/tp8/config.ini
}

checks() {
    status=0
    "$TP8" --check "$@" >out 2>err || status=$?
    return $status
}

# refused LINE CAUSE SETTING...
refused() {
    line=$1 cause=$2
    shift 2
    config "$@"
    checks game.p8 || true
    [ $status -eq 2 ] || fail "status $status for: $*"
    said "config.ini:$line: $cause"
}

cart game.p8 'function _update() for i = 1, 30000 do sin(i) sin(i) sin(i) end end' \
    'function _draw() printh(t()) end'
refused 2 'volume takes a number from 0 to 100, not loud' '[options]' 'volume = loud'
refused 1 'mute takes yes or no' 'mute = perhaps'
refused 1 'there is no option called speed' 'speed = 2'
refused 1 '--allow-writes can only be given on the command line' 'allow-writes = yes'
refused 3 'expected NAME = VALUE' '; a comment' '' 'mute'
refused 1 'home takes a path that starts with /' 'home = saves'
refused 1 'home has no value' 'home ='
refused 1 'this line is too long' "home = /$(printf '%0300d' 0)"
refused 2 'left is in [player3]' '[player3]' 'left = a'
refused 2 'there is no button called jump' '[player1]' 'jump = a'
refused 2 'there is no action called exit' '[keys]' 'exit = a'
refused 2 'Banana is not a key' '[player2]' 'x = a, Banana'
refused 2 'Ctrl-M is not a key' '[keys]' 'help = Ctrl-M'
refused 4 'a already does something else, by line 2' '[player1]' 'o = A' '[keys]' 'help = a'
refused 2 'ctrl+c always quits' '[player1]' 'x = ctrl+c'
checks --config /dev/null game.p8 || fail "--config does not replace the file"
checks --config missing.ini game.p8 && fail "a missing --config file is not noticed"
said 'missing.ini: No such file'

# As people write it. The command line wins.
mkdir shared
echo 'x = 1' >shared/lib.lua
cart rooted/game.p8 '#include /lib.lua'
config "$(printf '\357\273\277[Options]\r')" '  Volume: 50  # half' '  MUTE = On ; hush' \
    "$(printf 'colours =\302\240256')" '  root-path = "~/shared"'
(HOME=$scratch && checks rooted/game.p8) || fail "root-path is not taken"
(HOME=$scratch && checks -root_path rooted rooted/game.p8) && fail "the command line does not win"

# A comment starts only after the quotes.
for name in 'a #1' 'b ;2'; do
    cp -R shared "$name"
    config "root-path = \"$scratch/$name\" # a \"comment\""
    checks rooted/game.p8 || fail "$name is cut short in double quotes"
    config "root-path: '~/$name'"
    (HOME=$scratch && checks rooted/game.p8) || fail "$name is cut short in single quotes"
done
config '[player1]' "x = ' # the player's apostrophe" '# o = "a #"'
checks game.p8 || fail "a lone quote is not a key"

# A scripted run is the same whatever the file says, even if that is a mistake.
run 0 --config /dev/null --frames 4 game.p8
usual=$(paste -sd' ' out)
run 0 --real-cpu --frames 4 game.p8
[ "$(paste -sd' ' out)" != "$usual" ] || fail "the cart is too light to tell"
config 'real-cpu = yes'
run 0 --frames 4 game.p8
printed "$usual"
config 'real-cpu = yes' 'oops'
run 0 --frames 4 game.p8
printed "$usual"
said 'config.ini:2:'
