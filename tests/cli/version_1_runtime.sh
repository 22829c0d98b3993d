# Recordings that tp8 0.1 made of carts for which the game loop or a built-in has since changed.
# NAME.out is what it printed. Neither file is ever to be made again.
. "$TP8_SOURCE/tests/cli/common"

cp "$TP8_SOURCE"/tests/data/version_1/runtime/* .
for game in *.p8; do
    name=${game%.p8}
    run 0 --input "$name.txt" "$game"
    cmp out "$name.out" || fail "$game plays otherwise than in tp8 0.1"
    run 0 --input "$name.txt" --profile report "$game"
    cmp out "$name.out" || fail "$game plays otherwise when it is profiled"

    sed '1s/1$/2/; / check /d' "$name.txt" >version_2.txt
    run 0 --input version_2.txt "$game"
    ! cmp -s out "$name.out" || fail "$game keeps the old rules in a version 2 recording"
done
