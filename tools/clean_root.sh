# Functions for the checks that install Savelens in a system that has nothing else. They need root privileges.
# shellcheck shell=bash

# Makes ROOT a minimal Debian SUITE with the given further packages, a user, and the project's models.
make_root() {
  local root=$1 suite=$2 include=$3 project
  project=$(dirname "${BASH_SOURCE[0]}")/..
  debootstrap --variant=minbase "--include=$include" "$suite" "$root" >/dev/null
  chroot "$root" useradd --create-home user
  cp -r "$project/tests/fixtures" "$root/models"
  cp -r "$project/resources/example" "$root/models/moved"
}

# Runs a command in ROOT, as an ordinary user. Its mounts and processes end with it.
in_root() {
  # shellcheck disable=SC2016
  unshare --mount --pid --fork sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
    exec chroot --userspec=1000:1000 "$0" "$@"' "$@" </dev/null
}

# Runs the script on standard input in ROOT, in the user's home. It may call `repairs PROGRAM`, which does the main job.
inside() {
  { declare -f repairs; echo cd; cat; } >"$1/script"
  in_root "$1" env -i HOME=/home/user PATH=/usr/bin:/usr/sbin ${PIP_CERT:+PIP_CERT=/etc/ssl/certs/ca-certificates.crt} \
    bash -euo pipefail /script
}

repairs() {
  rm -rf fixed migrated
  ! "$1" diagnose /models/moved >found || exit 1
  grep -q state/stale-path found
  "$1" fix /models/moved -o fixed >/dev/null
  "$1" restore fixed >/dev/null
  ! "$1" diagnose /models/keras/depthwise.h5 --keras 3.10 >/dev/null || exit 1
  "$1" convert /models/keras/depthwise.h5 --to keras -o migrated >/dev/null
  "$1" diagnose migrated/depthwise.keras --keras 3.10 >/dev/null
}
