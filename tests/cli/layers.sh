# Each folder of src/ includes only the folders that come before it here.
set -eu
cd "$TP8_SOURCE/src"

# in_order PARENT FOLDER...: the folders are all of those in PARENT, from the lowest layer up.
in_order() {
    parent=$1
    shift
    listed=$(printf '%s\n' "$@" | sort)
    found=$(cd "./$parent" && ls -d -- */ | tr -d / | sort)
    [ "$listed" = "$found" ] || { echo "src/$parent has the folders:" $found; exit 1; }
    while [ $# -gt 1 ]; do
        lower=$1
        shift
        for higher in "$@"; do
            if grep -rn --include='*.[ch]' "#include \"$parent$higher/" "$parent$lower"; then
                echo "$parent$lower must not include $parent$higher"
                exit 1
            fi
        done
    done
}

in_order '' base os cart compiler machine runtime lettering capture host network \
    replay game audio terminal remote app
in_order compiler/ parse analyse optimise emit
in_order app/ options run author play together picker

# The app uses the terminal and the game only through their public headers.
if grep -rnE --include='*.[ch]' '#include "(terminal/[a-z]+/|game/game_private)' app; then
    exit 1
fi

# Only os/ asks which system it is on.
! grep -rnE --include='*.[ch]' --exclude-dir=os '__(APPLE|FreeBSD|linux|GLIBC)__' .
