# --wav says so if it cannot write its file. The carts in carts/sound pin what it writes.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
carts=$TP8_SOURCE/tests/carts/sound

for path in "$scratch/missing/out.wav" /dev/full; do
    if "$TP8" --headless --frames 30 --wav "$path" "$carts/noise.p8" 2>"$scratch/errors"; then
        echo "writing to $path did not fail"
        exit 1
    fi
    grep -qF "$path" "$scratch/errors"
done
