#!/usr/bin/env bash
# Tables, periods, streams of graphs, and the rulesets that ship as definitions. Run by scripts/bench.
set -euo pipefail
# shellcheck source=bench/measure.sh
source "$(dirname "$0")/measure.sh"

heading "Tables, periods and graphs"
slower 'The table of Cutcake, 100 x 100' "$(seconds 'cgtseq table cutcake(n,k) 1..100 1..100')" \
  'its last cell alone' "$(seconds 'cgtseq value cutcake(100,100)')"

# A check of the same terms computes them, and does little else.
while read -r formula; do
  terms=$(seconds "cgtseq check --threads 1 ($formula)>=0 1..1e6" </dev/null)
  whole=$(seconds "cgtseq period $formula 1..1e6" </dev/null)
  within "The period of 1e6 terms of $formula, beyond computing them" "($whole - $terms)" 1000 \
    "the terms: $(milliseconds "$terms")"
done <<'END'
n%300000
hammingweight(n)
n>10
1/n
3^100*n+n%7
END

nauty-geng -cq 8 >graphs.g6
sed 's/.*/snort(graph6(&))/' graphs.g6 >games.txt
cmp <(cgtseq value 'snort(graph(@-))' <graphs.g6) <(cgtseq value - <games.txt)
within 'Snort on the 11117 connected graphs of 8 vertices' \
  "$(seconds 'cgtseq value snort(graph(@graphs.g6))')" 1000

slower 'A ruleset that ships, on its least position' "$(seconds 'cgtseq value nogo(1,1)')" \
  'a board in C++' "$(seconds 'cgtseq value cram(1,1)')"
