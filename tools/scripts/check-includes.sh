#!/usr/bin/env bash
# Includes point down the table in docs/architecture.md, and only the registry names a problem.
set -euo pipefail

declare -A level=(
  [core]=0 [problems]=1 [dataset]=2 [sandbox]=2 [batch]=3
  [grading]=4 [stress]=4 [profiling]=4 [exchange]=4 [report]=5 [render]=6
)
status=0
complain() { echo "$1" >&2; status=1; }

for folder in src/*/; do
  [[ -v level[$(basename "$folder")] ]] || complain "$folder has no level in $0"
done

while IFS=: read -r file line text; do
  header=${text#*\"}
  from=$(cut -d/ -f2 <<<"$file")
  to=${header%%/*}
  if [[ $to != "$from" && $to != embedded ]] && ((${level[$to]:-99} >= ${level[$from]:-0})); then
    complain "$file:$line: $from may not include $to"
  fi
done < <(grep -rnE --include='*.[ch]pp' '^#include "[a-z_]+/' src)

for folder in src/problems/*/; do
  while read -r file; do
    [[ $file == "$folder"* || $file == src/problems/registry.cpp ]] ||
      complain "$file: only the registry may include from $folder"
  done < <(grep -rlF "#include \"${folder#src/}" src tools/gridjudge)
done
exit "$status"
