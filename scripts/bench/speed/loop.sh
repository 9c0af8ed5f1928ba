#!/bin/bash
# The usual stress test: loop.sh SECONDS SOLUTION_COMMAND...
# Runs ./generator and ./reference in the current folder, and prints the cases and microseconds.
set -eu
start=${EPOCHREALTIME/[.,]/}
end=$((start + $1 * 1000000))
shift
for ((cases = 0; ${EPOCHREALTIME/[.,]/} < end; cases++)); do
  ./generator "$cases" > input
  "$@" < input > actual
  ./reference < input > expected
  cmp actual expected
done
echo "$cases" $((${EPOCHREALTIME/[.,]/} - start))
