# After remote.sh: an sshd of the test's own, on loopback with throwaway keys.
PATH=$PATH:/usr/sbin
need sshd
need ssh
server=
is_gone() { ! ps -o stat= -p "$1" | grep -qv Z; }
listens() { grep -q 'Server listening' "$scratch/log"; }
has_started() { listens || is_gone $server; }

# Run as root, sshd insists on this empty folder, which only its service would have made.
[ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd

for key in host guest; do
    ssh-keygen -q -t ed25519 -N '' -f "$scratch/$key" || fail "no key could be made"
done
echo "arcade $(cat "$scratch/host.pub")" >"$scratch/known_hosts"

# start_sshd LINES: those lines end its configuration. It is then the host "arcade" in ssh_config.
start_sshd() {
    cat >"$scratch/sshd_config" <<END
ListenAddress 127.0.0.1
HostKey "$scratch/host"
AuthorizedKeysFile "$scratch/guest.pub"
AuthenticationMethods publickey
DisableForwarding yes
StrictModes no
PidFile none
$1
END

    for attempt in 1 2 3 4 5; do
        port=$((20000 + ($$ + attempt * 997) % 10000))
        : >"$scratch/log"
        "$(command -v sshd)" -D -f "$scratch/sshd_config" -p $port -E "$scratch/log" &
        server=$!
        await has_started
        listens && break
    done
    listens || fail "sshd did not start: $(cat "$scratch/log")"
    cat >"$scratch/ssh_config" <<END
Host *
HostName 127.0.0.1
Port $port
IdentityFile "$scratch/guest"
IdentitiesOnly yes
IdentityAgent none
BatchMode yes
HostKeyAlias arcade
UserKnownHostsFile "$scratch/known_hosts"
END
}
