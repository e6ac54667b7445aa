#!/usr/bin/env bash
# Usage: check-includes.sh MODULE [MODULE_BELOW...]
# Fails if src/MODULE includes from any other module, or from the inside of a built-in problem.
set -euo pipefail

allowed=$(IFS='|' && echo "$*")
if grep -rnE --include='*.[ch]pp' '^#include "' "src/$1" | grep -vE "\"($allowed|embedded)/"; then
  echo "src/$1 may include only from: $*" >&2
  exit 1
fi
if [[ $1 != native ]] && grep -rnE '^#include "native/[a-z_]+/' "src/$1"; then
  echo "src/$1 may reach a problem only through native/registry.hpp" >&2
  exit 1
fi
