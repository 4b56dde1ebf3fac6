#!/usr/bin/env bash
# Searches of up to ten minutes each, on two threads and in the usual memory. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

heading "Boards that other solvers have published"
while read -r game answer format target; do
  time=$(once found cgtseq value "$game" --format "$format" --budget none --threads 2)
  [[ $(<found) == "$answer" ]]
  row "$game" "$answer" "$time" ' s' "<= ${target:-600}"
done <<'END'
clobber(xoxox/oxoxo/xoxox/oxoxo/xoxox) P outcome
domineering(9,9) N outcome 300
cram(3,17) 0 text
cram(5,9) * text
cram(6,7) *5 text
END
