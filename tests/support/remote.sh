# For the tests that play a cart through another program. It gives them a scratch folder, and in it
# cart.p8, which is red until Right has been pressed and then green.
set -u
unset DISPLAY WAYLAND_DISPLAY
scratch=$(mktemp -d)
trap 'clean_up; rm -rf "$scratch"' EXIT
clean_up() { :; }

red='2;255;0;77'
green='2;0;228;54'
cat >"$scratch/cart.p8" <<'END'
pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
colour=8
function _update() if (btnp(1)) colour=11
end
function _draw() cls() circfill(64,64,60,colour) end
END

fail() {
    echo "$1"
    exit 1
}

need() {
    command -v "$1" >/dev/null || {
        echo "$1 is not installed"
        exit 77
    }
}

# await COMMAND...: runs it until it succeeds, for half a minute or more.
await() {
    tries=600
    until "$@"; do
        tries=$((tries - 1))
        [ $tries -gt 0 ] || fail "waited in vain for: $*"
        sleep 0.05
    done
}
