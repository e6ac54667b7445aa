#!/usr/bin/env bash
# Usage: make-bundle.sh BUILD_DIR
# Packs `gridjudge bundle`, the manual, the datasets and the libraries' licences into a tarball.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
build=$(realpath "${1:?usage: $0 BUILD_DIR}")

name=gridjudge-$("$build/gridjudge" --version | awk 'NR == 1 {print $2}')-linux-$(uname -m)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022

"$build/gridjudge" bundle --out "$stage/$name" >/dev/null
tar -C "$root" --exclude=datasets/generated -c README.md docs datasets | tar -C "$stage/$name" -x

# The shared libraries, and those that may be linked into the program.
mkdir "$stage/$name/licences"
read -ra linked < <("$root/tools/scripts/install-packages.sh" --list @libraries)
mapfile -t shared < <(cd "$stage/$name/lib" && for library in lib*; do
  dpkg --search "*/$(uname -m)-linux-gnu/$library" | sed -n '1s/:.*//p'
done)
for package in "${linked[@]}" "${shared[@]}"; do
  # Slim images leave these out.
  cp "/usr/share/doc/$package/copyright" "$stage/$name/licences/$package.txt" ||
    echo "make-bundle: add the licence of $package before you pass the bundle on" >&2
done

tar -C "$stage" --owner=0 --group=0 -czf "$stage/bundle.tar.gz" "$name"
mv "$stage/bundle.tar.gz" "$build/$name.tar.gz"
echo "Wrote $build/$name.tar.gz"
