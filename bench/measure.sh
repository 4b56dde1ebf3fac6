# Timing commands, and wording a result beside its target. Sourced by the other scripts here.
# shellcheck shell=bash

# seconds COMMAND: the median wall time, with no shell and the output sent to /dev/null.
seconds() {
  hyperfine --shell=none --warmup 1 --min-runs 5 --max-runs 200 --style none --ignore-failure \
    --export-csv times.csv "$1" 2>/dev/null
  awk -F, 'NR == 2 { print $(NF - 4) }' times.csv
}

# once OUTPUT COMMAND...: its wall time in seconds.
once() {
  local start=$EPOCHREALTIME
  "${@:2}" >"$1"
  awk "BEGIN { print $EPOCHREALTIME - $start }"
}

# megabytes COMMAND...: the peak resident memory. The command must not be refused.
megabytes() {
  command time -q -f %M -o memory.txt "$@" >/dev/null 2>&1 || (($? == 1)) || return
  awk '{ print $1 * 1024 / 1e6 }' memory.txt
}

# benchmark NAME [CSV]: the median of a Google Benchmark, in seconds.
benchmark() {
  awk -F, -v name="\"$1_median\"" '$1 == name { print $3 / 1e9; found = 1 } END { exit !found }' \
    "${2:-benchmarks.csv}"
}

# benchmark_now NAME: the same, run again to stand beside a command, since a machine's speed drifts.
benchmark_now() {
  cgtseq_benchmarks --benchmark_filter="^$1\$" --benchmark_repetitions=5 --benchmark_format=csv \
    >again.csv 2>/dev/null
  benchmark "$1" again.csv
}

# row WORK DETAIL EXPRESSION UNIT [TARGET]: the target is a comparison, such as '<= 0.5'.
row() {
  awk -v work="$1" -v detail="$2" -v unit="$4" -v target="${5:-}" "BEGIN {
    value = $3; verdict = target == \"\" ? \"\" : (value ${5:-} ? \"met\" : \"MISSED\")
    printf \"| %s | %s | %g%s | %s | %s |\\n\", work, detail, sprintf(\"%.3g\", value), unit, target, verdict }"
}

milliseconds() { awk "BEGIN { printf \"%g ms\", sprintf(\"%.3g\", 1000 * $1) }"; }

# slower WORK OURS BASELINE_NAME BASELINE [TARGET], and faster likewise: a ratio of two times.
slower() { row "$1" "$(milliseconds "$2"); $3: $(milliseconds "$4")" "$2 / $4" " of its time" "${5:-}"; }
faster() { row "$1" "$(milliseconds "$2"); $3: $(milliseconds "$4")" "$4 / $2" " times as fast" "${5:-}"; }

# within WORK SECONDS LIMIT_IN_MS [DETAIL]
within() { row "$1" "${4:-}" "1000 * $2" " ms" "<= $3"; }

# slowest: of the commands on standard input, the longest time.
slowest() {
  local command
  while read -r command; do seconds "$command" </dev/null; done | sort -g | tail -n 1
}

# spread: for lines of a number and a flag, the median, the least, the most and the share flagged.
spread() {
  sort -g | awk '{ x[NR] = $1; flagged += $2 } END { print x[int((NR + 1) / 2)], x[1], x[NR], 100 * flagged / NR }'
}

heading() { printf '\n### %s\n\n| Work | Beside it | Result | Target | |\n|---|---|---|---|---|\n' "$1"; }

# family COMMAND OPTION...: runs `cgtseq COMMAND` on each line of standard input. It prints the median
# and the worst time in seconds, and the percentage that was refused.
family() {
  local item start status
  while read -r item; do
    start=$EPOCHREALTIME status=0
    cgtseq "$1" "$item" "${@:2}" >/dev/null 2>&1 || status=1
    echo "$start $EPOCHREALTIME $status"
  done | awk '{ printf "%.6f %d\n", $2 - $1, $3 }' | spread | cut -d ' ' -f 1,3,4
}

# family_row WORK COMMAND OPTION...: the same, as a row of a table.
family_row() {
  local median worst refused
  read -r median worst refused < <(family "${@:2}")
  row "$1: median" "worst $(milliseconds "$worst"); $refused% refused" "1000 * $median" ' ms'
}

# random_boards COUNT GAME ROWS COLUMNS LETTERS: one on each line. Set RANDOM first, and redirect the
# output to a file, since a subshell would have other random numbers.
random_boards() {
  local count square board
  for ((count = 0; count < $1; ++count)); do
    board=
    for ((square = 0; square < $3 * $4; ++square)); do
      ((square == 0 || square % $4 != 0)) || board+=/
      board+=${5:RANDOM % ${#5}:1}
    done
    echo "$2($board)"
  done
}
