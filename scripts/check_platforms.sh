#!/usr/bin/env bash
# Checks that the README's two commands need no compiler: on each system and Python, every package has a wheel.
# It resolves as `uv run` does and installs nothing, so it does not show that the radar runs there.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp pyproject.toml "$scratch"  # a clone has no uv.lock, so an old one must not count here either
cd "$scratch"
uv export -q --group test --no-emit-project --no-hashes --output-file chosen.txt >/dev/null
export MACOSX_DEPLOYMENT_TARGET=13.0
for platform in {x86_64,aarch64}-manylinux_2_28 {x86_64,aarch64}-apple-darwin x86_64-pc-windows-msvc; do
  for python in 3.11 3.12 3.13; do
    # Offline, since the export has just fetched every package's list of files.
    uv pip compile -q --offline --no-deps --only-binary :all: \
      --python-platform "$platform" --python-version "$python" chosen.txt >/dev/null
  done
  echo "$platform: a wheel for every package, on Python 3.11 to 3.13."
done
