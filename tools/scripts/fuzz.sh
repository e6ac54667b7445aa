#!/usr/bin/env bash
# Usage: fuzz.sh BUILD_DIR SECONDS
# Fuzzes the parsers, from the samples and suites. The corpus and any crash stay in BUILD_DIR.
set -euo pipefail
build=$1

cmake -S . -B "$build" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS="-O1 -g1" -DGRIDJUDGE_TESTS=ON -DGRIDJUDGE_FUZZ=ON \
  -DGRIDJUDGE_SANITIZE=fuzzer-no-link,address,undefined
cmake --build "$build" --parallel "$(nproc)" --target parser_fuzzer
mkdir -p "$build/corpus"
"$build/parser_fuzzer" -max_total_time="$2" -max_len=6000 -artifact_prefix="$build/" \
  "$build/corpus" datasets/samples datasets/suites
