#!/usr/bin/env bash
# Seeded Hackenbush positions, each in a process of its own. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

# family FORMAT: solves each position on standard input. It prints the median and the worst time in
# seconds, and the share refused.
family() {
  local position start status
  while read -r position; do
    start=$EPOCHREALTIME status=0
    cgtseq hackenbush "$position" --format "$1" >/dev/null 2>&1 || status=1
    echo "$start $EPOCHREALTIME $status"
  done | awk '{ printf "%.6f %d\n", $2 - $1, $3 }' | spread | cut -d ' ' -f 1,3,4
}

heading "Hackenbush families, 100 of each"
while read -r colours edges format most_ms most_refused; do
  read -r median worst refused < <(cgtseq_positions "$colours" "$edges" 100 | family "$format")
  within "$colours $edges, $format: median" "$median" "$most_ms" "worst $(milliseconds "$worst")"
  row 'refused' '' "$refused" '%' "<= $most_refused"
done <<'END'
BRG 20 value 100 0
BR 24 value 20 0
BRG 30 outcome 20 0
BR 36 outcome 20 5
END

heading "Larger Hackenbush families, 40 of each"
while read -r colours edges format; do
  read -r median worst refused < <(cgtseq_positions "$colours" "$edges" 40 | family "$format")
  row "$colours $edges, $format: median" "worst $(milliseconds "$worst"); $refused% refused" "1000 * $median" ' ms'
done <<'END'
BRG 30 value
BR 32 value
BRG 50 outcome
BRG 100 outcome
BR 50 outcome
END
