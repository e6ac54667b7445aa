#!/bin/sh
# Tests the HTML pages in headless Chromium. Usage: tests/browser/run.sh BUILD_DIR [unittest options]
# Needs the Debian packages chromium, chromium-driver and python3-selenium.
set -eu

GRIDJUDGE=$(realpath -e "${1:?usage: tests/browser/run.sh BUILD_DIR}/gridjudge")
export GRIDJUDGE
shift
# Debian's own Python is the one that sees Debian's Selenium.
exec /usr/bin/python3 -B -m unittest discover -s "$(dirname "$0")" -p '*_test.py' "$@"
