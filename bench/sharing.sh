#!/usr/bin/env bash
# What a state file costs and saves, and how processes share a search. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

games=('cram(5,8)' 'domineering(8,8) --format outcome' 'clobber(xoxoxo/oxoxox/xoxoxo/oxoxox) --format outcome'
  'clobber(xoxoxoxox/oxoxoxoxo/xoxoxoxox) --format outcome')

# least COMMAND...: the least time of three runs, each with no state at the start.
least() {
  for _ in 1 2 3; do
    rm -f state*
    "$@"
  done | sort -g | head -n 1
}

# killed_and_resumed SECONDS COMMAND...: the time of both runs together.
killed_and_resumed() {
  timeout --foreground --signal KILL "$@" >/dev/null || true
  awk "BEGIN { print $1 + $(once found "${@:2}") }"
}

heading "A state file, on one thread"
for game in "${games[@]}"; do
  read -ra search <<<"cgtseq value $game --budget none --threads 1"
  plain=$(least once wanted "${search[@]}")
  saved=$(least once found "${search[@]}" --state state)
  slower "${search[2]}, saved" "$saved" 'not saved' "$plain" '< 1.05'
  slower "${search[2]}, killed halfway" \
    "$(least killed_and_resumed "$(awk "BEGIN { print $saved / 2 }")" "${search[@]}" --state state)" \
    'not killed' "$saved" '<= 1.1'
  cmp wanted found
done

# on PROCESSES GAME...: prints the seconds that the search took, and its steps, bytes and messages.
on() {
  mpirun --allow-run-as-root --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo -n "$1" \
    cgtseq-mpi value "${@:2}" --budget none --threads 1 --time 2>&1 >found | grep -Eo ' [0-9.]+ (s|steps,|bytes|messages)( |$)' |
    awk '{ printf "%s ", $1 } END { print "" }'
  cmp wanted found
}

for game in "${games[@]}"; do
  read -ra words <<<"$game"
  heading "${words[0]} on processes of one thread"
  cgtseq value "${words[@]}" --budget none >wanted
  read -r alone steps_alone _ < <(least on 1 "${words[@]}")
  read -r two _ < <(least on 2 "${words[@]}")
  faster 'two processes' "$two" one "$alone" '>= 1.5'
  for processes in 2 4 8 16 32; do
    on $processes "${words[@]}" >figures
    read -r _ steps bytes messages <figures
    row "the steps of $processes" "$((bytes / 1000000)) MB in $messages messages" "$steps / $steps_alone" \
      ' times those of one' "$( ((processes != 8)) || echo '<= 2')"
  done
done
