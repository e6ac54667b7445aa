#!/usr/bin/env bash
# Usage: lint.sh BUILD_DIR
# Runs every linter. clang-tidy reads the compile commands in BUILD_DIR, which must have no
# precompiled headers of GCC's. Version 22 is four times as fast as Debian's default one, because
# its checks skip the system's headers.
set -euo pipefail
build=$1

# Fixtures and the example class are students' programs, and wrong on purpose.
ours() { git ls-files -z "$@" ':!datasets' ':!tests/fixtures'; }

ours '*.sh' .ci/run tools/debian | xargs -0 shellcheck
ours '*.py' | xargs -0 -r flake8 --max-line-length 100
ours '*.py' | xargs -0 -r mypy --strict --cache-dir "$build/mypy"
ours '*.cpp' '*.hpp' '*.cc' 'src/testlib/*.h' | xargs -0 clang-format --dry-run --Werror

# One instruction set is enough to check code that Highway compiles for each. GCC's own library
# uses what it has deprecated, so those warnings are left to GCC.
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' "$build/compile_commands.json" | grep -v /generated/embedded/ |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-22 -p "$build" --quiet --config-file=.clang-tidy \
    --extra-arg=-DHWY_COMPILE_ONLY_STATIC --extra-arg=-Wno-unknown-warning-option \
    --extra-arg=-Wno-deprecated-declarations 2>&1 |
  { grep -v 'warnings\? generated' || true; }
echo "The linters found nothing."
