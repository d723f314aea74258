#!/usr/bin/env bash
# Tries the tarball, the Debian packages and a fresh clone of HEAD, each in a Debian 12 that has nothing else.
#
# Usage: tools/check_install.sh PROJECT PACKAGES WORK     (as root, through `./dev package --check`)
set -euo pipefail
project=$1 packages=$2 work=$3
root=$work/root
# shellcheck source=tools/clean_root.sh
source "$project/tools/clean_root.sh"
trap 'rm -rf "$work"' EXIT

fresh_root() {
  echo "== $1"
  rm -rf "$root"
  cp -a "$work/base" "$root"
}

# More functions for the scripts in the root.
read -r -d '' jobs <<'JOBS' || true
opens() {
  QT_QPA_PLATFORM=offscreen "$@" /models/moved &
  until grep -qs /models/moved .config/savelens/savelens.conf; do kill -0 $! && sleep 1 || exit 1; done
  kill $!
}
install() { sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null 2>&1; }
JOBS

rm -rf "$work"
mkdir -p "$work"
make_root "$work/base" bookworm sudo
echo 'user ALL=(ALL) NOPASSWD: ALL' >"$work/base/etc/sudoers.d/user"
# So that the root reaches the registries as this machine does.
cp /etc/hosts "$work/base/etc"
cp -rL --parents /usr/local/share/ca-certificates "$work/base"
cp -r "$packages" "$work/base/packages"

fresh_root 'The tarball'
inside "$root" <<SCRIPT
$jobs
tar -xf /packages/savelens-cli-*.tar.gz
mv savelens-cli-* 'other place'
ln -s 'other place/bin/savelens-cli' linked
repairs ./linked
SCRIPT

fresh_root 'The Debian packages'
inside "$root" <<SCRIPT
$jobs
sudo apt-get update -qq
install /packages/savelens-cli_*.deb
[ -z "\$(find /usr/lib -name 'libQt*')" ]
repairs savelens-cli
install /packages/savelens_*.deb
opens savelens
SCRIPT

fresh_root 'A clone, and pip from its URL'
git clone --quiet "file://$project" "$root/home/user/savelens"
chroot "$root" chown -R user: /home/user
inside "$root" <<SCRIPT
$jobs
opens savelens/dev run
savelens/dev test
install git
python3 -m venv built
built/bin/pip install --quiet "git+file://\$PWD/savelens"
repairs built/bin/savelens-cli
rm .config/savelens/savelens.conf
opens built/bin/savelens
SCRIPT
echo 'All three work.'
