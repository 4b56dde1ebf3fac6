#!/usr/bin/env bash
# The Google Benchmarks, shown on standard error, and the comparisons with other programs.
# scripts/bench runs it in a scratch folder, with cgtseq on the PATH. The files made here take 3 GB.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

cgtseq_benchmarks --benchmark_repetitions=9 --benchmark_min_time=0.1 \
  --benchmark_enable_random_interleaving --benchmark_report_aggregates_only \
  --benchmark_out=benchmarks.csv --benchmark_out_format=csv | grep -E '_median|ERROR' >&2

cgtseq bfile edges 0..5e7 -o b106486.txt 2>/dev/null
cgtseq bfile edges 0..2e7 2>/dev/null | sed 's/ /\t/; s/$/\r/' >b106486-loose.txt
head -c 1G /dev/urandom >raw
head -c 125000 raw >raw-1e6-bits
head -c 1250000 raw >raw-1e7-bits
head -c 4152410 raw >raw-1e7-digits
cgtseq eval swap-sides 3^20959031 --as dec >digits # 10^7 of them
cp "$here"/*.gp .
for program in blocks lines; do
  gp -qf -s 200M $program.gp | cmp - <(cgtseq bfile edges 0..1e6)
done

heading "Writing and checking b-files"
baseline=$(seconds 'seq 0 100000000')
for command in 'bfile A106486 0..1e8' 'bfile A106487 0..1e8'; do
  slower "$command" "$(seconds "cgtseq $command")" seq "$baseline" '<= 0.5'
  slower "the same, one thread" "$(seconds "cgtseq $command --threads 1")" seq "$baseline" '<= 0.5'
done
slower 'bfile A106485 0..3e7' "$(seconds 'cgtseq bfile A106485 0..3e7')" seq "$(seconds 'seq 0 30000000')" '<= 3'
ours=$(seconds 'cgtseq bfile A106486 0..1e6')
faster 'bfile A106486 0..1e6' "$ours" 'PARI/GP, blocks.gp' "$(seconds 'gp -qf blocks.gp')"
faster 'the same' "$ours" 'PARI/GP, lines.gp' "$(seconds 'gp -qf -s 200M lines.gp')"
slower 'start-up alone' "$(seconds 'cgtseq --version')" true "$(seconds true)"
slower 'verify of 5e7 lines' "$(seconds 'cgtseq verify b106486.txt')" 'wc -l' "$(seconds 'wc -l b106486.txt')" '<= 3'
for command in verify lint; do
  row "$command of a loose file (CRLF, tabs)" '' \
    "$(wc -c <b106486-loose.txt) / 1e6 / $(seconds "cgtseq $command b106486-loose.txt")" ' MB/s' '>= 300'
done

heading "Terms, formulas and comparisons"
baseline=$(seconds 'seq 0 100000000')
while read -r target command; do
  slower "$command" "$(seconds "cgtseq $command" </dev/null)" seq "$baseline" "<= $target"
done <<'END'
0.2 terms edges 1e8 --format data
0.2 terms edges 1e8 --format lines
0.2 terms edges 1e8 --format json
0.5 bfile edges(n)-2*leaves(n) 1e8
0.1 check edges(n)>=leaves(n)-1 0..1e8
0.1 eval where(edges(n)%2) 5e7
0.1 eval where(edges(n)==n-10^8) 1
END
seq 10000000 >lines
slower 'eval edges - on 1e7 lines' "$(seconds 'sh -c "cgtseq eval edges - <lines"')" seq "$(seconds 'seq 10000000')" '<= 4'
cp b106486.txt copy
slower 'diff of 5e7 lines' "$(seconds 'cgtseq diff b106486.txt copy')" cmp "$(seconds 'cmp b106486.txt copy')" '<= 3'
zeros="dd if=/dev/zero bs=1M count=$(wc -c <copy) iflag=count_bytes"
for sink in '>written' '| cat >/dev/null'; do
  slower "bfile edges 0..5e7 ${sink/|/\\|}" "$(seconds "sh -c 'cgtseq bfile edges 0..5e7 $sink'")" \
    dd "$(seconds "sh -c '$zeros $sink'")"
done
rm written

heading "Large n"
for count in edges leaves; do
  ours=$(benchmark dense_$count/1073741824)
  faster "$count of a dense 2^30-bit n" "$ours" mpn_popcount "$(benchmark dense_popcount/1073741824)"
  faster 'the same' "$ours" 'reading it (memchr)' "$(benchmark dense_read/1073741824)" '>= 0.8'
done
slower 'eval --raw of 1 GiB' "$(seconds 'cgtseq eval edges --raw raw')" cat "$(seconds 'cat raw')" '<= 1.5'
slower 'the same, one thread' "$(seconds 'cgtseq eval edges --raw raw --threads 1')" cat "$(seconds 'cat raw')"
slower 'reading 1e7 decimal digits' "$(seconds 'cgtseq eval edges @digits')" mpz_set_str "$(benchmark_now decimal_by_gmp_alone)" '<= 0.7'
slower 'printing them' "$(seconds 'cgtseq eval n --raw raw-1e7-digits --as dec')" mpz_get_str "$(benchmark_now digits_by_gmp_alone)" '<= 0.7'
ours=$(seconds 'cgtseq eval negation --raw raw-1e6-bits --as powers')
within 'negation of 1e6 bits, printed as powers' "$ours" 1000
slower 'the same of 1e7 bits' "$(seconds 'cgtseq eval negation --raw raw-1e7-bits --as powers')" \
  '1e6 bits' "$ours"
within '(2^2^25+1)^65' "$(seconds "cgtseq eval edges (2^2^25+1)^65")" 100
within 'game 1000: encode, print, read, count' "$(benchmark game_1000_round_trip)" 50

heading "Values and sequences"
while IFS=: read -r name limit work; do
  within "$work" "$(benchmark "$name<Fast>")" "$limit" "plain reference: $(milliseconds "$(benchmark "$name<Plain>")")"
done <<'END'
day3_values:5:the 1474 values of day 3, from 98 x 98 antichains
day3_order:50:all 1474^2 tests of <=
day3_sums:150:200^2 sums
END
within 'eval A126011 1e6' "$(seconds 'cgtseq eval A126011 1e6')" 10000
within 'the slowest class sequence at 1e50' \
  "$(printf 'cgtseq eval A%s 1e50\n' 079599 {125991..125998} {126001..126005} | slowest)" 100
within 'eval A125999 2^2^24-1' "$(seconds 'cgtseq eval A125999 2^2^24-1')" 5000
within 'the slowest default b-file' \
  "$(cgtseq list --family trees | sed 's/ .*//; s/^/cgtseq bfile /' | slowest)" 1000

heading "Ten megabytes of each b-file, or all of it"
for sequence in $(cgtseq list --family trees | cut -d ' ' -f 1); do
  # The first of these ranges that is within reach; the default b-file goes to the end of the rest.
  for range in ..2e6 ..1e4 ''; do
    # shellcheck disable=SC2086
    cgtseq bfile "$sequence" $range 2>/dev/null | head -c 10100000 >start || true
    [[ ! -s start ]] || break
  done
  last=$(awk '{ last = $1 } (bytes += length + 1) >= 1e7 { exit } END { print last }' start)
  within "bfile $sequence ..$last" "$(seconds "cgtseq bfile $sequence ..$last")" 1000
done

heading "Hackenbush"
for name in mixed16:20 mixed20:20 green20:20 br20:20 br24:1000 bed30:1000; do
  within "${name%:*}, with moves" "$(benchmark "hackenbush_named/${name%:*}")" "${name#*:}"
done
for name in green_graph:1e6 green_stalk:1e6 blue_red_tree:1e5 blue_red_stalk:1e5; do
  within "value of a $(tr _ ' ' <<<"${name%:*}"), ${name#*:} edges" "$(benchmark "hackenbush_value/${name%:*}")" 1000
done
for name in green_graph green_ring blue_red_tree blue_red_stalk; do
  within "moves in a ${name//_/ }, 1e4 edges" "$(benchmark "hackenbush_moves/$name")" 1000
done

heading "The library's machinery"
within 'the slowest cancellation' "$(benchmark cancel/iterations:1/manual_time)" 100
for table in ids results orders; do
  faster "the table of $table" "$(benchmark table/$table)" std::unordered_map "$(benchmark table/standard)" '>= 1.5'
done

heading "Peak memory"
for name in br24 bed30; do
  grep "^$name" "$here/../data/cgsuite/hackenbush-bench.tsv" | cut -f 2 >$name
done
while read -ra words; do
  row "${words[*]:1}" '' "$(megabytes cgtseq "${words[@]:1}")" ' MB' "<= ${words[0]}"
done <<'END'
64 bfile A106486 0..1e9
64 terms edges 1e9
64 bfile edges(n)-2*leaves(n) 1e9
64 check edges(n)>=leaves(n)-1 0..1e9
64 bfile where(edges(n)%2) 1e8
64 diff b106486.txt copy
64 verify b106486.txt
64 verify b106486-loose.txt
64 lint b106486-loose.txt
64 eval edges --raw raw
200 eval negation --raw raw-1e6-bits --as powers
500 eval A126011 1e6
500 hackenbush @br24
500 hackenbush @bed30
END

heading "The slowest refusals, under a cap of 2 GiB"
for i in {1..30}; do printf '{%d|{%d|-%d*}}+' $((3 * i * i)) "$i" $((2 ** i)); done >hot-sum
echo 0 >>hot-sum
awk 'BEGIN { print "0 x R"; for (i = 0; i < 24; ++i) for (j = i + 1; j < i + 6; j += 4)
  print i, j % 24, i * (j % 24) ? substr("BRG", 1 + j % 3, 1) : "G" }' >hard-core
awk 'BEGIN { for (i = 0; i <= 3e6; ++i) printf "0+" }' >long-game
rm raw
head -c 1G /dev/zero | tr '\0' 1 >gigabyte-line
ulimit -v 2097152
for command in 'value @hot-sum' 'hackenbush @hard-core' 'value @long-game' 'lint gigabyte-line'; do
  message=$(cgtseq "${command% *}" "${command#* }" 2>&1) || true
  [[ $message == *' the limit is '* || $message == *' the budget of '* ]]
  within "$command" "$(seconds "cgtseq $command")" 5000
done
for game in @hot-sum '^[5000]+^<4999>' '*1000000+{1|0}+{2|*1000000}'; do
  command time -q -f %M -o memory.txt cgtseq value "$game" 2>/dev/null || true
  row "memory of value ${game//|/\\|}" '' "$(<memory.txt) * 1024 / 1e6" ' MB' '<= 400'
done
