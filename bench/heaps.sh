#!/usr/bin/env bash
# Heap games. Each long run is timed once, and its values are compared with the baseline's.
# Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

heading "Nim-values"
while read -r rule last method target; do
  baseline=$(once wanted cgtseq_heap_baseline "$method" "$rule" "$last")
  for threads in "$(nproc)" 1; do
    ours=$(once found cgtseq terms "heap($rule,n)" "..$last" --format lines --threads "$threads")
    cmp wanted found
    faster "$rule to $last, threads: $threads" "$ours" "$method" "$baseline" "$target"
    target=
  done
done <<'END'
grundy 10000000 rare >= 3
0.6 10000000 rare >= 3
0.007 200000 plain >= 3
END
row 'memory of 0.104 to 3e7, over 2 bytes a heap' '' \
  "$(megabytes cgtseq heap 0.104 --up-to 3e7) - 60" ' MB' '<= 64'
within 'the slowest default b-file' "$(for sequence in $(cgtseq list --family heaps | cut -d ' ' -f 1); do
  once found cgtseq bfile "$sequence" 2>/dev/null
done | sort -g | tail -n 1)" 1000

heading "Seeded octal codes with no early period, 24 of them"
RANDOM=106486
codes=()
while ((${#codes[@]} < 24)); do
  code=0.$((RANDOM % 8))$((RANDOM % 8))$((RANDOM % 8))$((RANDOM % 8))
  [[ $(cgtseq heap "$code" --up-to 50000) != *'none proved'* ]] || codes+=("$code")
done
for code in "${codes[@]}"; do
  baseline=$(once wanted cgtseq_heap_baseline plain "$code" 50000)
  ours=$(once found cgtseq terms "octal($code,n)" ..50000 --format lines)
  cmp wanted found
  awk "BEGIN { print $baseline / $ours, 0 }" >>'all threads'
  if grep -qw avx2 /proc/cpuinfo; then
    ours=$(once found cgtseq_heap_baseline AVX2 "$code" 50000)
    cmp wanted found
    awk "BEGIN { print $baseline / $ours, 0 }" >>'one thread with AVX2'
  fi
done
for way in 'all threads' 'one thread with AVX2'; do
  [[ -e $way ]] || continue
  read -r median least _ _ < <(spread <"$way")
  row "to 50000 on $way, beside the plain mex: median" '' "$median" ' times as fast' '>= 3'
  row 'the same at worst' '' "$least" ' times as fast' '>= 1'
done
for code in "${codes[@]}"; do
  status=0
  start=$EPOCHREALTIME
  cgtseq heap "$code" --up-to 1e6 >/dev/null 2>&1 || status=1
  awk "BEGIN { print $EPOCHREALTIME - $start, $status }"
done >durations
read -r median _ worst refused < <(spread <durations)
row 'to 1e6: median' "worst $(milliseconds "$worst"); $refused% refused" "1000 * $median" ' ms'
