#!/usr/bin/env bash
# Gradescope runs this once, as root. A submission in a language that is not installed here gets no
# score, so add the packages for any others that the course allows.
#
# The default tools of its Ubuntu 22.04 are GCC 11, Java 11 and Node 12, which would fail ordinary
# programs that pass on the teacher's machine. So this takes newer ones, and stops if it cannot.
set -euo pipefail

# The checksum is from the signed SHASUMS256.txt of this release. Change the two together.
node_release=v22.22.0
node_sha256=c33c39ed9c80deddde77c960d00119918b9e352426fd604ba41638d6526a4744

fail() {
  echo "setup.sh: $*" >&2
  exit 1
}

install_packages() {
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
}

# The first number of the version that the system's archive offers, or 0 if it has no such package.
offered_version() {
  local version
  # Without the option, a name that no package has is taken for a regular expression.
  version=$(LC_ALL=C apt-cache -o APT::Cmd::Pattern-Only=true policy "$1" |
    sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9]+).*/\2/p')
  echo "${version:-0}"
}

# Makes a program the one that its plain name finds, as /usr/local/bin comes first on the PATH.
prefer() { ln --symbolic --force "$1" "/usr/local/bin/$2"; }

install_gcc() {
  install_packages g++
  (($(offered_version g++) < 12)) || return 0
  (($(offered_version g++-12) > 0)) || fail "this system has no GCC 12; choose Ubuntu 22.04 or later"
  install_packages g++-12
  for name in gcc cc; do prefer /usr/bin/gcc-12 "$name"; done
  for name in g++ c++; do prefer /usr/bin/g++-12 "$name"; done
}

install_java() {
  local version
  for version in 21 25 17; do
    (($(offered_version "openjdk-$version-jdk-headless") > 0)) || continue
    install_packages "openjdk-$version-jdk-headless"
    for name in java javac; do
      prefer "/usr/lib/jvm/java-$version-openjdk-$(dpkg --print-architecture)/bin/$name" "$name"
    done
    return
  done
  fail "this system has no Java 17 or later; choose Ubuntu 22.04 or later"
}

install_node() {
  if (($(offered_version nodejs) >= 20)); then
    install_packages nodejs
    return
  fi
  local name=node-$node_release-linux-x64
  install_packages ca-certificates curl
  curl --fail --silent --show-error --location --retry 3 --output node.tar.gz \
    "https://nodejs.org/dist/$node_release/$name.tar.gz" || fail "could not download $name"
  sha256sum --check --quiet <<<"$node_sha256  node.tar.gz" || fail "$name is not the one released"
  tar --extract --file node.tar.gz --no-same-owner --directory /usr/local --strip-components=1 \
    "$name/bin/node"
}

# Each program uses what the old tools lack, so it fails if one of those is still found first.
try_tools() {
  cat >modern.cpp <<'END'
#include <expected>
int main() { return std::expected<int, char>(0).value(); }
END
  { g++ -std=gnu++23 -static modern.cpp -o modern && ./modern; } || fail "g++ cannot build C++23"
  echo 'record Modern(int n) { public static void main(String[] a) {} }' >Modern.java
  { javac Modern.java && java -cp . Modern; } || fail "java is older than 17"
  node -e '[2, 1].toSorted()?.at(-1)' || fail "node is older than 20"
  python3 -c '(1).bit_count()' || fail "python3 is older than 3.10; choose Ubuntu 22.04 or later"
}

work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
cd "$work"
apt-get update
install_packages python3
install_gcc
install_java
install_node
try_tools

cd /autograder/source
chmod +x gridjudge/gridjudge gridjudge/lib/gridjudge-loader
gridjudge/gridjudge --version
