#!/usr/bin/env bash
# Usage: test-bundle.sh BUILD_DIR [SUITE MIRROR [DEBOOTSTRAP_OPTION...]]
# Tries the bundle in a bare Debian 11, and its Gradescope autograder in a bare SUITE. That is Debian
# 13 by default, whose archive has every tool that setup.sh wants. It needs root.
# The kernel gives a chroot no user namespaces, just as Docker gives none.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
build=$(realpath "${1:?usage: $0 BUILD_DIR [SUITE MIRROR [DEBOOTSTRAP_OPTION...]]}")

fail() {
  echo "test-bundle: $*" >&2
  exit 1
}

((EUID == 0)) || fail "debootstrap and chroot need root"
systems=$(mktemp -d -p "$build" bare-XXXXXX)
trap 'rm -rf --one-file-system "$systems"' EXIT

# The mount lives in a namespace of its own, and ends with the command.
inside() {
  unshare --mount --pid --fork --mount-proc="$system/proc" \
    chroot "$system" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root bash -euo pipefail -c "$1"
}
as_user() { inside "cd /tmp && HOME=/tmp setpriv --reuid=1000 --regid=1000 --clear-groups $1"; }

# enter_new_system SUITE [MIRROR [DEBOOTSTRAP_OPTION...]]
enter_new_system() {
  system=$(mktemp -d -p "$systems")
  chmod 755 "$system"
  debootstrap --variant=minbase "${@:3}" "$1" "$system" ${2:+"$2"} >"$build/debootstrap.log"
  inside '! unshare --user true 2>/dev/null' || fail "user namespaces are not off"
}
install_bundle() {
  tar -C "$system/opt" --strip-components=1 -xf "$build"/gridjudge-*-linux-"$(uname -m)".tar.gz
}

echo "== The bundle, as an ordinary user, with nothing installed"
enter_new_system bullseye
install_bundle
as_user '/opt/gridjudge generate snake --out data --count 1000'
as_user '/opt/gridjudge run data'
as_user '/opt/gridjudge grade data --programs /opt/datasets/example-class 2>said' || true
grep -q 'This mends it' "$system/tmp/said" || fail "grade did not refuse to show the hidden files"

echo "== An autograder that the bundle makes, from setup.sh to results.json"
as_user '/opt/gridjudge suite snake --seed 8675309 --out tests'
as_user '/opt/gridjudge export tests --format gradescope --points 20 --out autograder.zip'
autograder=$system/tmp/autograder.zip
enter_new_system "${2:-trixie}" "${@:3}"
mkdir -p "$system"/autograder/{source,submission,results}
unzip -q "$autograder" -d "$system/autograder/source"
cp "$system/autograder/source/run_autograder" "$system/autograder/"
# Java's package needs this folder, which Gradescope's image has.
inside 'mkdir -p /usr/share/man/man1 && bash /autograder/source/setup.sh' >"$build/setup.log" 2>&1 ||
  fail "setup.sh failed: $(tail "$build/setup.log")"

# submit NAME VERDICT PATTERN: standard input is the program, and results.json must match.
submit() {
  rm -f "$system"/autograder/submission/*
  cat >"$system/autograder/submission/$1"
  inside 'cd /autograder && ./run_autograder' >"$build/autograder.log" 2>&1
  local results=$system/autograder/results/results.json
  if ! grep -q "\"verdict\": \"$2\"" "$results" || ! grep -q "$3" "$results" ||
    grep -q 8675309 "$results"; then
    fail "$1 did not get $2 with '$3': $(cat "$build/autograder.log")"
  fi
  echo "$1: $2"
}
submit right.cpp AC '"score": 20' <"$root/datasets/example-class/correct.cpp"
submit wrong.c WA 'Likely mistake' <"$root/datasets/example-class/tail-moves-first.c"
submit Main.java RE 'Crash at Main.java:1' <<<'class Main { public static void main(String[] a) { a[0].length(); } }'
submit nine.js WA 'WA: [1-9] of 64' <<<'console.log(9)'
submit peek.py RE 'Permission denied' <<<'print(open("/autograder/source/tests/01-sample1.ans").read())'

echo "== Checking as an ordinary user"
install_bundle
as_user '/opt/gridjudge check snake /opt/datasets/example-class/correct.cpp'
echo "The bundle and the autograder work."
