# shellcheck shell=sh
# Shell functions that bootstrap and the other scripts share.

# shellcheck disable=SC2034 # the scripts that source this file use it
cores=$(getconf _NPROCESSORS_ONLN)

say() {
    echo "${0##*/}: $*" >&2
}

# Runs a command, and shows its output only if it fails.
quietly() {
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output"
        say "failed: $*"
        exit 1
    }
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    elif command -v doas >/dev/null; then
        doas "$@"
    else
        say "that needs root, and there is no sudo; please run this as root: $*"
        exit 1
    fi
}
