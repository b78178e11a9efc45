# shellcheck shell=sh
# Shell functions that the scripts in this folder share.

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
