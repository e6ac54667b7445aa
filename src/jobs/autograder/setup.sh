#!/usr/bin/env bash
# Gradescope runs this once, as root. A submission in a language that is not installed here gets no
# score, so add the packages for any others that the course allows.
set -euo pipefail

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
  g++ python3 default-jdk-headless nodejs

cd /autograder/source
chmod +x gridjudge/gridjudge gridjudge/lib/gridjudge-loader
gridjudge/gridjudge --version
