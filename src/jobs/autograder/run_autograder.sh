#!/usr/bin/env bash
# Gradescope runs this for each submission. Only the staff sees what it prints.
set -u
cd /autograder/source || exit

results=/autograder/results/results.json
report=/autograder/results/gridjudge.json
grade_options=() report_options=()
# shellcheck source=/dev/null
source options.sh
rm -f "$results" "$report"

gridjudge/gridjudge grade tests --programs /autograder/submission --one-student \
  --sandbox landlock --cache /autograder/cache --report "$report" "${grade_options[@]}"
# Without results, Gradescope tells the student that the autograder failed, and gives no score.
gridjudge/gridjudge report "$report" --format gradescope --out "$results" "${report_options[@]}"
