#!/usr/bin/env bash
# Python and PARI/GP. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"
built=$(dirname "$(command -v cgtseq)")

heading "Python and PARI/GP"
PYTHONPATH=$built/python "$CGTSEQ_PYTHON" -B "$here/python/calls.py" >calls.txt
while read -r name ours baseline; do
  case $name in
  array) slower '1e8 terms of edges into an array' "$ours" numpy.arange "$baseline" '<= 1.5' ;;
  call) slower 'one call of edges' "$ours" 'an empty function' "$baseline" '<= 4' ;;
  large) slower 'edges of an int of 1e8 bits' "$ours" int.to_bytes "$baseline" '<= 1.5' ;;
  list) slower '1e6 terms of edges into a list' "$ours" 'list(range())' "$baseline" ;;
  sum) slower 'a sum of two small Games' "$ours" 'an empty function' "$baseline" ;;
  esac
done <calls.txt
gp -qf -s 400M "$built/cgtseq.gp" "$here/vector.gp" </dev/null >vector.txt
read -r ours baseline <vector.txt
faster 'vector(10^6, n, A106486(n))' "$ours" 'the recursive definition' "$baseline" '>= 20'
