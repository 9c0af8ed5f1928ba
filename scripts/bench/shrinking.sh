#!/usr/bin/env bash
# The figures of docs/shrinking.md. Needs a configured build folder (BUILD, by default build/).
#
#   scripts/bench/shrinking.sh [all|tuning|later|challenges|large|SUBJECT] [SEEDS]
#
# With one subject's name, it also prints each miss and the runs of each pass.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${BUILD:-$root/build}

cmake --build "$build" --target shrink_benchmark >&2
exec "$build/tests/quality/shrink_benchmark" "$@"
