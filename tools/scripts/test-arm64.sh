#!/usr/bin/env bash
# Usage: test-arm64.sh BUILD_DIR JOBS
# Cross-compiles gridjudge for arm64, and runs the engines' and scanners' tests under qemu-user.
set -euo pipefail
mkdir -p "$1"
build=$(realpath "$1")
root=$build/root

# With lists of our own, so that the system's architectures and packages stay as they are.
unpack_libraries() (
  mkdir -p "$build/apt/lists/partial" "$build/apt/archives/partial"
  touch "$build/apt/status"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
    -o Dir::State="$build/apt" -o Dir::State::status="$build/apt/status" -o Dir::Cache="$build/apt")
  read -ra packages < <(tools/scripts/install-packages.sh --list @libraries @test libstdc++6)
  "${apt[@]}" update
  "${apt[@]}" install --yes --download-only --no-install-recommends "${packages[@]}"
  for package in "$build"/apt/archives/*.deb; do dpkg --extract "$package" "$root.part"; done
  mv "$root.part" "$root"
)

[[ -d $root ]] || unpack_libraries
libraries=$root/usr/lib/aarch64-linux-gnu
export PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$libraries/pkgconfig QEMU_LD_PREFIX=$root
cmake -S . -B "$build" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 \
  -DGRIDJUDGE_TESTS=ON -DGRIDJUDGE_WERROR=ON -DCMAKE_SYSTEM_NAME=Linux \
  -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  -DCMAKE_SYSROOT="$root" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER
cmake --build "$build" --parallel "$2" --target gridjudge-tests

# The tests go through every target that the processor has, and SVE's vectors come in many widths.
for cpu in cortex-a72 max,sve-default-vector-length={16,32,64}; do
  echo "== $cpu"
  qemu-aarch64 -cpu "$cpu" "$build/gridjudge-tests" --gtest_brief=1 \
    --gtest_filter='*WorkedGame*:*Scanner*:*SolverContract*'
done
for suite in datasets/suites/*/; do
  qemu-aarch64 "$build/gridjudge" run "$suite" --report /dev/null
done
