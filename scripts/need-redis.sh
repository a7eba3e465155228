#!/bin/sh
# Make sure that redis-server is on the PATH. The tests start their own copies, on loopback.
set -eu
command -v redis-server >/dev/null && exit 0

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
with() {
  command -v "$1" >/dev/null && echo "redis-server is missing; installing it with $1."
}

if with apt-get; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq redis-server
elif with brew; then
  brew install redis
elif with dnf; then
  as_root dnf install -y /usr/bin/redis-server
elif with apk; then
  as_root apk add redis
elif with pacman; then
  as_root pacman -S --noconfirm redis
else
  echo "redis-server is missing, and so is a package manager that we know. Install Redis 7.0 or later." >&2
  exit 1
fi
