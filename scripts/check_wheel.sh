#!/usr/bin/env bash
# Installs the project outside the checkout, plays the sample day there and makes a radar folder.
#   scripts/check_wheel.sh                          from a wheel built here
#   scripts/check_wheel.sh "git+file://$PWD" 3.13   from a git URL, on another Python
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

source=${1:-}
if [ -z "$source" ]; then
  uv build -q --wheel --out-dir "$scratch/dist"
  source=$(echo "$scratch"/dist/*.whl)
fi
cd "$scratch"
uv venv -q --python "${2:->=3.11,<3.14}" venv
# Outside the checkout nothing is excluded, so this is all that pip would install.
uv pip install -q --python venv "$source"

unset JOB_RADAR_HOME MODEL
venv/bin/job-radar run --json | venv/bin/python -c '
import json, sys
counts = {status: count for status, count in json.load(sys.stdin)["counts"].items() if count}
assert counts == {"letter": 2, "hint": 2, "skipped": 2, "filtered": 12}, counts'
ls data/sample/data/jobs/*/*.pdf data/sample/data/jobs/*/*.docx >/dev/null
venv/bin/job-radar init radar --sample >/dev/null
test -f radar/knowledge/cv.md -a -f radar/.env
echo "Installed outside the checkout on $(venv/bin/python -V): the sample day and init work. It takes $(du -sm venv | cut -f1) MiB."
