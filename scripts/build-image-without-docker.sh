#!/bin/sh
# Build the Dockerfile with no container engine and no registry, on a Debian base made here.
# Usage, as root, with buildah and debootstrap: build-image-without-docker.sh FOLDER
# For `service` and `locust`, it leaves the image's files in FOLDER/NAME and its settings in FOLDER/NAME.json.
set -eu
# Whatever debootstrap and buildah mount must vanish with this script.
[ "${IN_PRIVATE_MOUNTS:-}" ] || IN_PRIVATE_MOUNTS=1 exec unshare --mount sh "$0" "$@"
out=$(realpath "$1")
cd "$(dirname "$0")/.."

base=$PWD/.venv-debian/base.tar
if [ ! -f "$base" ]; then
  debootstrap --variant=minbase --include=python3-venv,ca-certificates bookworm "$out/debian" >&2
  ln -s /usr/bin/python3 "$out/debian/usr/local/bin/python" # As in the official Python images.
  mkdir -p .venv-debian
  tar -C "$out/debian" --exclude '*.deb' --exclude 'var/lib/apt/lists/*' -cf "$base.part" .
  mv "$base.part" "$base"
  rm -rf --one-file-system "$out/debian"
fi

export BUILDAH_ISOLATION=chroot
b() { buildah --root "$out/storage" --runroot "$out/run" --storage-driver vfs "$@"; }
empty=$(b from scratch)
b add --quiet "$empty" "$base" /
b config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$empty"
b commit --quiet --rm --format docker "$empty" localhost/base

# pip trusts what this machine trusts, during the build alone.
bundle=/etc/ssl/certs/ca-certificates.crt
printf '[global]\ncert = %s\n' "$bundle" >"$out/pip.conf"
build() {
  name=$1
  shift
  b build --pull-never --network host --format docker --build-arg BASE_IMAGE=localhost/base \
    -v "$bundle:$bundle:ro" -v "$out/pip.conf:/etc/pip.conf:ro" --tag "localhost/$name" "$@" .
  b inspect --type image "localhost/$name" >"$out/$name.json"
  mv "$(b mount "$(b from --pull-never "localhost/$name")")" "$out/$name"
}
build service
build locust --target locust
rm -rf --one-file-system "$out/storage"
