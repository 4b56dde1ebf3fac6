#!/usr/bin/env bash
# Rulesets that are written as definitions, on one thread. Run by scripts/bench.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=bench/measure.sh
source "$here/measure.sh"
built=$(dirname "$(command -v cgtseq)")
cp "$here"/../docs/example/{clobber,nogo}.txt .

heading "Definitions"
PYTHONPATH=$built/python "$CGTSEQ_PYTHON" -B "$here/python/definitions.py" >definitions.txt
while read -r ours baseline target name; do
  faster "$name" "$ours" 'a Python Ruleset' "$baseline" "$( ((target == 0)) || echo ">= $target")"
done <definitions.txt

# Each of these stops the script if it is refused.
within 'NoGo, a strip of 13, in the usual budget' \
  "$(once value.txt cgtseq value --threads 1 --rules nogo.txt 'N(".............")')" 23000
test -s value.txt
while read -r board format; do
  echo "C(\"$board\")" >board.txt
  cmp <(cgtseq value --rules clobber.txt @board.txt --format "$format") \
    <(cgtseq value "clobber($board)" --format "$format")
  slower "Clobber $board, $format" \
    "$(seconds "cgtseq value --threads 1 --rules clobber.txt @board.txt --format $format")" \
    'built in' "$(seconds "cgtseq value --threads 1 clobber($board) --format $format")"
done <<'END'
xoxo/oxox/xoxo text
xoxoxox/oxoxoxo text
xoxoxo/oxoxox/xoxoxo outcome
END
