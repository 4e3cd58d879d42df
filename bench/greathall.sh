#!/bin/sh
# greathall on loopback, with its throttles lifted and durability left on.
# The web port is PORT + 1. `start` prints the server's process id. The world in DIR is kept between starts.
# GREATHALL names the program to run. GUARDED=1 keeps the default password cost and ration of script steps.
set -eu
usage() { echo "usage: $0 start DIR PORT | stop DIR" >&2; exit 2; }
[ $# -ge 2 ] || usage
mkdir -p "$2"
dir=$(cd "$2" && pwd -P)
root=$(cd "$(dirname "$0")/.." && pwd -P)

# True if the pid file names a live process that works in this folder.
running() {
    pid=$(cat "$dir/pid" 2>/dev/null) && [ "$(readlink "/proc/$pid/cwd")" = "$dir" ]
}

case $1 in
start)
    [ $# -eq 3 ] || usage
    if running; then echo "already running" >&2; exit 1; fi
    if [ -z "${GREATHALL:-}" ]; then
        (cd "$root" && cargo build --release --locked --quiet --bin greathall) >&2
        GREATHALL=${CARGO_TARGET_DIR:-$root/target}/release/greathall
    fi
    cd "$dir"
    cat >settings.toml <<CONF
[network]
telnet = $3
web = $(($3 + 1))
ssh = "off"
[limits]
commands_per_second = 0
[log]
level = "warn"
CONF
    [ -n "${GUARDED:-}" ] || cat >>settings.toml <<CONF
[passwords]
memory_kib = 8
passes = 1
[game]
steps_per_second = 0
CONF
    if [ ! -f greathall.db ]; then
        "$GREATHALL" world rebuild >&2
        echo potrzebie | "$GREATHALL" user add wizard --manager --password-stdin --config settings.toml >&2
    fi
    "$GREATHALL" serve --config settings.toml </dev/null >server.log 2>&1 &
    echo $! >pid
    listening=$(printf '0100007F:%04X 00000000:0000 0A' "$3")
    for _ in $(seq 3000); do
        running || break
        if grep -q "$listening" /proc/net/tcp; then echo "$pid"; exit; fi
        sleep 0.01
    done
    echo "did not start; see $dir/server.log" >&2
    exit 1
    ;;
stop)
    running || exit 0
    kill "$pid"
    for _ in $(seq 300); do running || exit 0; sleep 0.1; done
    kill -9 "$pid"
    ;;
*) usage ;;
esac
