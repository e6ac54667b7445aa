#!/usr/bin/env bash
# Installs the Debian packages that are missing. An argument is a package or one of these groups.
# With --list first, it only prints their names.
set -euo pipefail

list_only=false
if [[ $1 == --list ]]; then
  list_only=true
  shift
fi

libraries="libboost-json-dev libboost-program-options-dev libtbb-dev libfmt-dev libicu-dev libhwy-dev
           libxxhash-dev libarchive-dev libseccomp-dev libpugixml-dev libyaml-cpp-dev libgmp-dev
           libcsv-dev libacl1-dev"
declare -A groups=(
  [@build]="g++ cmake ninja-build pkg-config $libraries"
  [@libraries]=$libraries
  [@grade]="bubblewrap unzip gcc python3 nodejs default-jdk-headless"
  [@languages]="pypy3 golang-go mono-mcs libmono-system-numerics4.0-cil"
  [@test]="libgtest-dev libgmock-dev libbenchmark-dev"
  [@lint]="clang-format clang-tidy-22 shellcheck flake8 mypy python3-selenium git"
  [@fuzz]="clang libclang-rt-dev"
)

wanted=()
for argument in "$@"; do
  # shellcheck disable=SC2206 # A group is a list of words.
  wanted+=(${groups[$argument]:-$argument})
done

if ! command -v apt-get >/dev/null; then
  echo "There is no apt here. If the next step fails, install your system's equivalents of:" >&2
  echo "  ${wanted[*]} (Boost 1.81 or later)" >&2
  exit 0
fi

# Debian 12's unversioned Boost is 1.74, which has no JSON library.
if grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
  for i in "${!wanted[@]}"; do
    if [[ ${wanted[i]} == libboost-*-dev ]]; then wanted[i]=${wanted[i]%-dev}1.81-dev; fi
  done
fi

if $list_only; then
  echo "${wanted[*]}"
  exit 0
fi

missing=()
for package in "${wanted[@]}"; do
  status=$(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null || true)
  [[ " $status" == *" installed "* ]] || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

echo "Installing missing packages: ${missing[*]}" >&2
as_root=()
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
  as_root=(sudo)
fi
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -y -qq --no-install-recommends "${missing[@]}"
