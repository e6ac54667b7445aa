#!/usr/bin/env bash
# Usage: fuzz.sh BUILD_DIR SECONDS
# Fuzzes the parsers of cases and of grammars, side by side. The corpora and any crash stay in
# BUILD_DIR.
set -euo pipefail
build=$1
seconds=$2

cmake -S . -B "$build" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_CXX_FLAGS="-O1 -g1" -DGRIDJUDGE_TESTS=ON -DGRIDJUDGE_FUZZ=ON \
  -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
  -DGRIDJUDGE_SANITIZE=fuzzer-no-link,address,undefined
cmake --build "$build" --parallel "$(nproc)" --target parser_fuzzer grammar_fuzzer

fuzz() {
  local corpus=$build/$1-corpus
  mkdir -p "$corpus"
  "$build/$1" -max_total_time="$seconds" -max_len=6000 -artifact_prefix="$build/" "$corpus" "${@:2}"
}
fuzz parser_fuzzer datasets/samples datasets/suites &
parsers=$!
fuzz grammar_fuzzer tests/fixtures/grammars datasets/library/*/input_validators
wait "$parsers"
