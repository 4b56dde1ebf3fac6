#!/usr/bin/env bash
# Misere and loopy play. Run by scripts/bench.
set -euo pipefail
# shellcheck source=bench/measure.sh
source "$(dirname "$0")/measure.sh"

heading "Misere and loopy play"
awk -F '\t' '$2 == "all" { print "cgtseq heap " $1 " --misere" }' "$(dirname "$0")/../data/cgsuite/quotients.tsv" >quotients.sh
row "All $(wc -l <quotients.sh) whole quotients of quotients.tsv" 'one run each' "1000 * $(seconds 'bash quotients.sh')" ' ms'
within 'The quotient of 0.644' "$(seconds 'cgtseq heap 0.644 --misere')" 2500
within 'The quotient of 0.07 through heap 32' "$(seconds 'cgtseq heap 0.07 --misere --up-to 32')" 5000
within 'The quotient of 0.07 through heap 33' "$(seconds 'cgtseq heap 0.07 --misere --up-to 33')" 5000
row 'A047995(5)' '' "1000 * $(seconds 'cgtseq eval A047995 5')" ' ms'
row 'The misere winner of Cram on 3 x 12' 'within the usual budget' \
  "1000 * $(once answer.txt cgtseq value 'cram(3,12)' --misere --format outcome)" ' ms'
within 'The misere winner of Cram on 3 x 15' \
  "$(seconds 'cgtseq value cram(3,15) --misere --format outcome --budget none')" 600000

# Each position has two or three moves, and the draw is proved only when all of them have been seen.
# With the factor 7 the moves are scattered, so the larger game misses the processor's cache more often.
for factor in 1 7; do
  for size in 1000000 10000000; do
    echo "C(n) = {C((n+1)%$size), C(($factor*n+3)%$size), if(n%1000==0, 0, [])}; remoteness(C(1))" >ring.txt
    ask=(cgtseq eval @ring.txt 0 --budget none --memory 8G)
    row "Retrograde analysis of $size positions, with moves to n+1 and ${factor}n+3" \
      "$(megabytes "${ask[@]}") MB" "$(once answer.txt "${ask[@]}")" ' s'
  done
done
