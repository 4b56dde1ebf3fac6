#!/usr/bin/env bash
# Board games, the search, and Node-Kayles. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

heading "Boards, beside the recorded time of the faster of CGSuite and cgt-tools"
while IFS=';' read -r game cgsuite cgt_tools value; do
  [[ $(cgtseq value "$game") == "$value" ]]
  peer=$(printf '%s\n' "$cgsuite" "${cgt_tools:-$cgsuite}" | sort -g | head -n 1)
  faster "$game" "$(seconds "cgtseq value $game")" 'the peer' "$peer" '>= 50'
done < <(tail -n +2 "$here/../data/cgsuite/rulesets-bench.tsv" | tr '\t' ';')
for game in 'domineering(5,6)' 'domineering(2,20)'; do
  cgtseq value "$game" >/dev/null
  within "$game" "$(seconds "cgtseq value $game")" 2000
done

heading "The search, on a board of 4 x 7"
for game in domineering cram; do
  faster "$game" "$(benchmark_now "${game}_by_search")" 'plainly on Games' "$(benchmark_now "${game}_plainly")"
done

heading "Seeded boards, 40 of each"
RANDOM=106486
while read -r game rows columns letters; do
  random_boards 40 "$game" "$rows" "$columns" "$letters" >games
  family_row "$game, $rows x $columns, from $letters" value <games
done <<'END'
domineering 6 6 ....#
clobber 4 5 xxoo.
toads 1 20 tf.
amazons 4 4 .......###xo
END

heading "Node-Kayles on the 3 x n grid"
ours=$(once found cgtseq bfile A316632 1..42)
baseline=$(once wanted cgtseq_second_method A316632 1 42)
cmp wanted found
faster "to 42" "$ours" "the second method" "$baseline"
within 'the default b-file' "$(seconds 'cgtseq bfile A316632')" 1000
