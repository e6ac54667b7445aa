#!/usr/bin/env bash
# Usage: race-check.sh BUILD_DIR
# Runs the parallel commands under ThreadSanitizer. Debian's libtbb is not instrumented, so the
# sanitizer would miss its hand-overs and call each one a race. This builds one from Debian's source.
set -euo pipefail
mkdir -p "$1"
build=$(realpath "$1")
tbb=$build/tbb

fetch_tbb_source() (
  mkdir -p "$tbb/lists/partial"
  cd "$tbb"
  # Source lists of our own, so that the system's apt settings stay as they are.
  # shellcheck disable=SC2016 # These are apt's variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
    sort -u >sources.list
  apt=(apt-get -qq -o Dir::Etc::SourceList="$tbb/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$tbb/lists" -o Dir::Cache="$tbb")
  "${apt[@]}" update
  "${apt[@]}" source --download-only onetbb
  dpkg-source --extract onetbb_*.dsc source >/dev/null
)

[[ -d $tbb/source ]] || fetch_tbb_source
cmake -S "$tbb/source" -B "$tbb/build" --log-level=WARNING -DCMAKE_BUILD_TYPE=Race \
  -DCMAKE_CXX_FLAGS=-O1 -DTBB_SANITIZE=thread -DTBB_TEST=OFF -DTBB_STRICT=OFF
cmake --build "$tbb/build" --parallel "$(nproc)" --target tbb
cmake -S . -B "$build" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 \
  -DCMAKE_BUILD_TYPE=Race -DCMAKE_CXX_FLAGS="-g1 -w" -DGRIDJUDGE_SANITIZE=thread
cmake --build "$build" --parallel "$(nproc)" --target gridjudge

library=$(find "$tbb/build" -name libtbb.so)
export LD_LIBRARY_PATH=${library%/*} TSAN_OPTIONS=halt_on_error=1
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The sanitizer needs a fixed memory layout on recent kernels.
judge() { setarch --addr-no-randomize "$build/gridjudge" "$@" --threads 4 >/dev/null; }
for problem in 17780 3190; do
  judge generate "$problem" --out packed --count 4000 --force
  judge generate "$problem" --out files --count 300 --layout files --force
  judge solve "$problem" packed/inputs.txt
  judge solve "$problem" < <(cat packed/inputs.txt)
  judge validate "$problem" packed files
  judge run packed
  judge run packed --shard 2/3
  judge run files
  judge audit "$root/datasets/suites/$problem"
done
mkdir outputs programs
for copy in 1 2 3 4 5 6; do
  cp packed/answers.txt "outputs/$copy.txt"
  cp "$root/datasets/example-class/tail-moves-first.c" "programs/$copy.c"
done
judge grade packed --outputs outputs
judge grade "$root/datasets/suites/3190" --programs programs --cache cache
echo "ThreadSanitizer found no race."
