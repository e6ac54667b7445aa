#!/usr/bin/env bash
# Usage: test-install.sh BUILD_DIR
# Clones the last commit, installs it with `make install` and as a .deb, deletes the clone, and
# uses each installation as an ordinary user. It compiles once, with BUILD_DIR's settings so that
# ccache hits, and removes what it installed.
set -euo pipefail

root=$(realpath "$(dirname "$0")/../..")
build=$(realpath "${1:?usage: $0 BUILD_DIR}")

fail() {
  echo "test-install: $*" >&2
  exit 1
}

if ((EUID == 0)); then
  as_root=()
  as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
else
  as_root=(sudo)
  as_user=()
fi

"$root/tools/scripts/install-packages.sh" git man-db bubblewrap dpkg-dev file
if dpkg --status gridjudge &>/dev/null; then
  fail "the package gridjudge is installed, and this test would remove it; remove it first"
fi

scratch=$(mktemp -d)
chmod 755 "$scratch"
deb_installed=false
clean_up() {
  if $deb_installed; then "${as_root[@]}" dpkg --purge gridjudge >/dev/null; fi
  rm -rf "$scratch"
}
trap clean_up EXIT

build_and_install() {
  local clone=$scratch/clone settings
  settings=$(grep -E '^(GRIDJUDGE_WERROR|CMAKE_CXX_COMPILER(_LAUNCHER)?|CMAKE_CXX_FLAGS(_RELEASE)?):' \
    "$build/CMakeCache.txt" | sed "s/.*/'-D&'/" | tr '\n' ' ')
  git clone --quiet "file://$root" "$clone"
  CCACHE_BASEDIR=$clone make -C "$clone" install deb DESTDIR="$scratch/stage" PREFIX=/opt/judge \
    CMAKE_FLAGS="$settings -DGRIDJUDGE_TESTS=OFF" >"$scratch/make.log" 2>&1 ||
    fail "make failed: $(tail -n 30 "$scratch/make.log")"
  mv "$clone"/build/gridjudge_*.deb "$scratch/gridjudge.deb"
  rm -rf "$clone"
}

check_dependencies() {
  local depends library owner
  depends=" $(dpkg-deb --field "$scratch/gridjudge.deb" Depends | tr , ' ') "
  [[ $depends == *" bubblewrap "* ]] || fail "the .deb does not depend on bubblewrap"
  for library in $(objdump -p /usr/bin/gridjudge | awk '$1 == "NEEDED" {print $2}'); do
    owner=$(dpkg --search "*/$(uname -m)-linux-gnu/$library" | sed -n '1s/:.*//p')
    [[ $depends == *" $owner "* ]] || fail "the .deb does not depend on $owner, for $library"
  done
}

# use_installation PREFIX
use_installation() {
  local home
  home=$(mktemp -d -p "$scratch")
  if ((EUID == 0)); then chown nobody "$home"; fi
  "${as_user[@]}" env -i -C "$home" HOME="$home" PATH="$1/bin:/usr/bin:/bin" PREFIX="$1" \
    bash -eo pipefail >"$scratch/use.log" 2>&1 <<'EOF' ||
set -x
[[ $(command -v gridjudge) == "$PREFIX/bin/gridjudge" ]]
gridjudge generate snake --out data --count 20 --layout files
gridjudge run data
gridjudge export data --format kattis --out snake
mkdir class
cp snake/submissions/accepted/solution.cpp class/right.cpp
echo 'int main() {}' >class/silent.c
gridjudge grade data --programs class >table
grep -E 'right\.cpp +AC' table
grep -E 'silent\.c +WA' table
gridjudge check snake class/right.cpp </dev/null
source "$PREFIX/share/bash-completion/completions/gridjudge"
COMP_WORDS=(gridjudge gen) COMP_CWORD=1
_gridjudge
[[ ${COMPREPLY[*]} == generate ]]
EOF
    fail "the installation in $1 does not work: $(tail -n 30 "$scratch/use.log")"
  echo "$1: generate, run, export, grade, check and completion work"
}

# check_man_page PREFIX
check_man_page() {
  [[ $(man --local-file "$1/share/man/man1/gridjudge.1") == *"gridjudge generate PROBLEM"* ]] ||
    fail "the man page in $1 does not describe generate"
}

build_and_install
use_installation "$scratch/stage/opt/judge"
check_man_page "$scratch/stage/opt/judge"
rm -rf "$scratch/stage"

deb_installed=true
"${as_root[@]}" dpkg --install "$scratch/gridjudge.deb" >/dev/null
check_dependencies
use_installation /usr
# Slim images tell dpkg to drop man pages, so this one is read from the package.
dpkg-deb --extract "$scratch/gridjudge.deb" "$scratch/unpacked"
check_man_page "$scratch/unpacked/usr"
