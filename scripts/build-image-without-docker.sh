#!/bin/sh
# Build the Dockerfile with no container engine and no registry, on a Debian base made here.
# Usage, as root, with buildah and mmdebstrap: build-image-without-docker.sh FOLDER [--target locust]
# It leaves the image's files in FOLDER/image and its settings in FOLDER/image.json.
set -eu
# Whatever gets mounted must vanish with this script.
[ "${IN_PRIVATE_MOUNTS:-}" ] || IN_PRIVATE_MOUNTS=1 exec unshare --mount sh "$0" "$@"
out=$(realpath "$1")
shift
cd "$(dirname "$0")/.."
work=$out/work
mkdir "$work"
mount -t tmpfs tmpfs "$work" # Every layer is a whole copy, which is slow on a disk.

# Unpacked and never configured, which takes seconds and not minutes.
mmdebstrap --quiet --variant=extract \
  --include=base-files,ca-certificates,coreutils,dash,libc-bin,libstdc++6,python3-venv,sed bookworm "$work/base"
ln -s python3 "$work/base/usr/bin/python" # As in the official Python images.

export BUILDAH_ISOLATION=chroot TMPDIR="$work"
b() { buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"; }
empty=$(b from scratch)
b add --quiet "$empty" "$work/base" /
b config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$empty"
b commit --quiet --rm --format docker "$empty" localhost/base

# pip trusts what this machine trusts, during the build alone.
bundle=/etc/ssl/certs/ca-certificates.crt
printf '[global]\ncert = %s\n' "$bundle" >"$work/pip.conf"
b build --pull-never --network host --format docker --build-arg BASE_IMAGE=localhost/base \
  -v "$bundle:$bundle:ro" -v "$work/pip.conf:/etc/pip.conf:ro" --tag localhost/image "$@" .
b inspect --type image localhost/image >"$out/image.json"
cp -a "$(b mount "$(b from --pull-never localhost/image)")" "$out/image"
