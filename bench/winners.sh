#!/usr/bin/env bash
# The search for winners, beside other solvers. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

solvers=$here/../data/solvers
seq_seconds=$(seconds 'seq 100000000')

# question GAME: the command that gives its answer, which is a nim-value if the game is impartial.
question() {
  case $1 in
  cram* | nodekayles*) echo "cgtseq value $1 --budget none" ;;
  *) echo "cgtseq value $1 --budget none --format outcome" ;;
  esac
}

# checked_once GAME [OPTION...]: the time of one run, which must give the recorded answer.
checked_once() {
  # shellcheck disable=SC2046
  once found $(question "$1") "${@:2}"
  [[ $(<found) == "$(awk -F'\t' -v game="$1" '$1 == game { print $2; exit }' "$solvers"/*.tsv)" ]]
}

# beside_peer GAME PEER ITS_SECONDS ITS_SEQ_SECONDS TARGET
beside_peer() {
  local threads taken
  for threads in 1 2; do
    taken=$(checked_once "$1" --threads $threads)
    if ((${taken%.*} < 3)); then taken=$(seconds "$(question "$1") --threads $threads"); fi
    faster "$1, --threads $threads" "$taken" "$2" "$(awk "BEGIN { print $3 * $seq_seconds / $4 }")" "$5"
  done
}

heading "Beside the recorded time of a peer on one thread, scaled by the time of seq"
while IFS=$'\t' read -r game _ peer recorded its_seq; do
  beside_peer "$game" "$peer" "$recorded" "$its_seq" '>= 1.5'
done < <(tail -n +2 "$solvers/specialists.tsv")
while IFS=$'\t' read -r game _ peer recorded _; do
  [[ $peer == MCGS && $recorded =~ ^[0-9.]+$ ]] || continue
  beside_peer "$game" "$peer" "$recorded" 0.70 "$([[ $game == cram* ]] && echo '>= 50' || echo '>= 10')"
done <"$solvers/winners.tsv"

heading "Two threads beside one"
for game in 'domineering(8,8)' 'domineering(6,10)' 'clobber(xoxoxoxo/oxoxoxox/xoxoxoxo)' \
  'clobber(xoxoxo/oxoxox/xoxoxo/oxoxox)' 'cram(5,7)'; do
  faster "$game" "$(checked_once "$game" --threads 2)" 'one thread' "$(checked_once "$game" --threads 1)" '>= 1.6'
done

heading "Long thin graphs, and a value that is a number, within the usual budget"
for game in 'nodekayles(path(500))' 'nodekayles(grid(2,200))' 'col(cycle(200))' \
  'toads(t..t........f....t....f...f.......tf.t..)'; do
  row "$game" '' "1000 * $(once found cgtseq value "$game")" ' ms'
done

heading "Winners that follow from a mirror or from strategy stealing"
for game in 'chomp(14,14)' 'col(grid(8,8))' 'snort(grid(63,63))'; do
  within "$game" "$(seconds "cgtseq value $game --format outcome")" 100
done

heading "Special searches, beside the common one"
faster 'Hackenbush: who wins 24 edges' "$(benchmark_now hackenbush_by_its_own_search)" 'as a ruleset' \
  "$(benchmark_now hackenbush_as_a_ruleset)"
edges=$(for ((i = 0; i < 90; ++i)); do printf '%s,' "$i-$((i + 3 < 90 ? i + 3 : i - 3))" "$i-$((i % 3 < 2 ? i + 1 : i - 1))"; done)
faster 'nodekayles(grid(3,30))' "$(once found cgtseq value 'nodekayles(grid(3,30))')" 'as any graph' \
  "$(once wanted cgtseq value "nodekayles(graph(${edges%,}))" --budget none)"
cmp found wanted

heading "Seeded positions, 20 of each"
RANDOM=106486
while read -r game rows columns letters; do
  random_boards 20 "$game" "$rows" "$columns" "$letters" >games
  family_row "$game, $rows x $columns, from $letters" value --format outcome <games
done <<'END'
domineering 8 8 .......#
cram 6 7 .......#
clobber 5 6 xxoo.
toads 1 30 tf..
amazons 4 5 .......###xo
END
for graph in 'nodekayles 45' 'snort 24' 'col 24'; do
  for _ in {1..20}; do
    edges=
    for ((i = 0; i < 3 * ${graph#* } / 2; ++i)); do
      from=$((RANDOM % ${graph#* }))
      edges+=,$from-$(((from + 1 + RANDOM % (${graph#* } - 1)) % ${graph#* }))
    done
    echo "${graph% *}(graph(${edges#,}))"
  done >games
  family_row "${graph% *}, ${graph#* } vertices of mean degree 3" value --format outcome <games
done
