#!/usr/bin/env bash
# Gradescope runs this for each submission. Only the staff sees what it prints. Gradescope ends it
# after ten minutes, so each step leaves a result that stands if the next one does not finish.
set -u
top=${AUTOGRADER_FOLDER:-/autograder}
cd "$top/source" || exit

results=$top/results/results.json
report=$top/results/gridjudge.json
grade_options=() report_options=() explains=false total_seconds=0
# shellcheck source=/dev/null
source options.sh
rm -f "$report"

# Gradescope demands a score, at the top or on every test. This one takes no point away.
cat >"$results" <<'END'
{
  "output": "The grader did not finish, so this submission has no score yet.\n",
  "tests": [{"name": "Not graded yet", "score": 0, "max_score": 0}]
}
END

# grade_and_publish [OPTION...]
# The container has half a core and memory for one program, whatever cores it can see.
grade_and_publish() {
  local seconds_left=$((total_seconds + 120 - SECONDS))
  ((seconds_left > 0)) || return
  timeout --kill-after=5 "$seconds_left" gridjudge/gridjudge grade tests \
    --programs "$top/submission" --one-student --threads 1 --total-time "$total_seconds" \
    --cache "$top/cache" --report "$report" "${grade_options[@]}" "$@"
  gridjudge/gridjudge report "$report" --format gradescope --out "$results" --force \
    "${report_options[@]}"
}

grade_and_publish || exit
if $explains; then grade_and_publish --resume --explain; fi
