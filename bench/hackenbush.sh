#!/usr/bin/env bash
# Seeded Hackenbush positions, each in a process of its own. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

mkdir first
git -C "$here/.." archive 29d2cb6 | tar -x -C first
cmake -S first -B first/build -DCMAKE_BUILD_TYPE=Release -DCGTSEQ_BUILD_TESTS=OFF \
  -DCGTSEQ_BUILD_BENCHMARKS=OFF >/dev/null
cmake --build first/build --parallel "$(nproc)" >/dev/null

# family PROGRAM FORMAT: for the positions on standard input, the median and the worst in seconds,
# and the share refused.
family() {
  local position start status
  while read -r position; do
    start=$EPOCHREALTIME status=0
    "$1" hackenbush "$position" --format "$2" >/dev/null 2>&1 || status=1
    echo "$start $EPOCHREALTIME $status"
  done | awk '{ printf "%.6f %d\n", $2 - $1, $3 }' | spread | cut -d ' ' -f 1,3,4
}

heading "Hackenbush families, beside release 1.0.0"
while read -r colours edges format most_ms most_refused; do
  cgtseq_positions "$colours" "$edges" 100 >positions
  read -r median worst refused < <(family cgtseq "$format" <positions)
  read -r old_median old_worst old_refused < <(family first/build/cgtseq value <positions)
  within "$colours $edges, $format: median" "$median" "$most_ms" "$(milliseconds "$old_median")"
  row 'worst' "$(milliseconds "$old_worst")" "1000 * $worst" ' ms'
  row 'refused' "$old_refused%" "$refused" '%' "<= $most_refused"
done <<'END'
BRG 20 value 100 0
BR 24 value 20 0
BRG 30 outcome 20 0
BR 36 outcome 20 5
END

heading "Larger Hackenbush families, 40 of each"
while read -r colours edges format; do
  read -r median worst refused < <(cgtseq_positions "$colours" "$edges" 40 | family cgtseq "$format")
  row "$colours $edges, $format: median" "worst $(milliseconds "$worst"); $refused% refused" "1000 * $median" ' ms'
done <<'END'
BRG 30 value
BR 32 value
BRG 50 outcome
BRG 100 outcome
BR 50 outcome
END
