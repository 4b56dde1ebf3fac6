#!/usr/bin/env bash
# Seeded Hackenbush positions, each in a process of its own. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

heading "Hackenbush families, 100 of each"
while read -r colours edges format most_ms most_refused; do
  read -r median worst refused < <(cgtseq_positions "$colours" "$edges" 100 | family hackenbush --format "$format")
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
  cgtseq_positions "$colours" "$edges" 40 | family_row "$colours $edges, $format" hackenbush --format "$format"
done <<'END'
BRG 30 value
BR 32 value
BRG 50 outcome
BRG 100 outcome
BR 50 outcome
END
