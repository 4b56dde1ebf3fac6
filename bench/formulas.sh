#!/usr/bin/env bash
# Formulas with definitions and lists. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"

heading "Recurrences"
squares='a(n)=mex([a(n-k^2)|k<-[1..sqrtint(n)]])'
baseline=$(once wanted gp -qf "$here/squares.gp" </dev/null)
cgtseq bfile "$squares" 0..1e5 | cmp wanted
faster 'Take a square, to 1e5' "$(seconds "cgtseq bfile $squares 0..1e5")" 'a GP loop' "$baseline" '>= 20'
while read -r arguments; do
  row "$arguments" '' "1000 * $(seconds "cgtseq $arguments" </dev/null)" ' ms'
done <<'END'
eval a(n)=if(n,a(n-1)+1,0) 1e6
bfile A229764 0..1e6
bfile A307296 0..20000
bfile A051775 0..1e7
END
