#!/bin/sh
# The image's entry point: `deskgym` with the arguments given, or with none, the embedded service.
set -eu

# Nobody has said who may come in, so nobody from outside may. Unlike a refusal to start, this lets a platform
# that runs the image with no settings see that it is healthy.
keep_others_out() {
  if [ -z "$(sed 1d /proc/net/route)" ]; then
    export DESKGYM_HOST=127.0.0.1 # There is no network: only what shares the container's loopback can call.
  else
    DESKGYM_TOKENS=$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n')
    export DESKGYM_TOKENS
    echo "deskgym: locked, with a token that nobody holds. Set DESKGYM_TOKENS, or DESKGYM_PUBLIC=1 to let anyone in." >&2
  fi
}

if [ $# = 0 ]; then
  set -- serve
  [ -n "${DESKGYM_TOKENS:-}${DESKGYM_PUBLIC:-}${DESKGYM_HOST:-}" ] || keep_others_out
fi
export DESKGYM_HOST="${DESKGYM_HOST:-0.0.0.0}" DESKGYM_PORT="${DESKGYM_PORT:-${PORT:-8000}}"
exec deskgym "$@"
