#!/bin/bash
# Times `gridjudge grade` beside the shell loops that it replaces, and prints the best of each.
# Usage: tools/scripts/compare-grading.sh [GRIDJUDGE [ROUNDS]]
set -euo pipefail

root=$(realpath "$(dirname "$0")/../..")
gridjudge=$(realpath "${1:-$root/build/gridjudge}")
rounds=${2:-3}
source_file=$root/datasets/example-class/correct.cpp
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

milliseconds() {
  local start=${EPOCHREALTIME/[.,]/}
  "$1" >/dev/null
  echo $(((${EPOCHREALTIME/[.,]/} - start) / 1000))
}

# compare TITLE OURS THEIRS: the two take turns, so that both meet the same load.
compare() {
  local ours=0 theirs=0 time round
  for ((round = 0; round < rounds; round++)); do
    time=$(milliseconds "$2")
    ours=$((round == 0 || time < ours ? time : ours))
    time=$(milliseconds "$3")
    theirs=$((round == 0 || time < theirs ? time : theirs))
  done
  awk -v title="$1" -v ours="$ours" -v theirs="$theirs" 'BEGIN {
    printf "%s: gridjudge %d ms, shell %d ms, %.2f times as fast\n", title, ours, theirs, theirs / ours
  }'
}

require_accepted() {
  grep -q "\"AC\": $1," report.json || { echo "not every submission passed" >&2; exit 1; }
}

# An earlier report would be read too, for its marks of late work.
grade_outputs() { rm -f report.json && "$gridjudge" grade packed --outputs outputs --report report.json; }
read_outputs() { cat outputs/*; }

"$gridjudge" generate 3190 --count 100000 --out packed >/dev/null
mkdir outputs
for number in {1..500}; do cp packed/answers.txt "outputs/$number.txt"; done
compare "500 outputs of 100,000 answers" grade_outputs read_outputs
require_accepted 500

# gridjudge compiles and confines the program each time. The loop gets it ready-made.
grade_program() {
  "$gridjudge" grade files --programs "$source_file" --cache "$(mktemp -dp .)" --report report.json
}
run_and_diff() {
  # shellcheck disable=SC2016
  printf '%s\n' files/*.in | xargs -P"$(nproc)" -n50 \
    sh -c 'for input; do ./program <"$input" | diff -q - "${input%.in}.ans"; done' sh
}

"$gridjudge" generate 3190 --count 4000 --profile smallest-board --layout files --out files >/dev/null
g++ "$source_file" -o program -O2 -static
compare "One C++ program on 4,000 cases" grade_program run_and_diff
require_accepted 1
