#!/usr/bin/env bash
# The web page in Chromium, served from localhost. Run by scripts/bench.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=bench/measure.sh
source "$here/measure.sh"
# shellcheck source=scripts/common.sh
source "$here/../scripts/common.sh"

"$root/scripts/web" --build
need_packages chromium
python3 -m http.server "${CGTSEQ_TEST_PORT:-8107}" --bind 127.0.0.1 --directory "$build" &>/dev/null &
trap 'kill $!' EXIT
"$build/emscripten/sdk/bin/node" --experimental-strip-types --no-warnings "$here/web/measure.ts" \
  'left_wins(domineering(8,8))' 'nim_value(cram(5,6))' 'birthday(domineering(3,10))' 'heap(grundy,1e6)' >figures

heading "The web page"
row 'The whole folder, gzipped' '' "$(find "$build/web" -type f -exec gzip -c {} + | wc -c) / 1e6" ' MB' '<= 1.7'
while read -r kind name time key worst; do
  if [[ $kind == view ]]; then
    within "$name: the first answer" "$time" 1000
    within "$name: after a keystroke" "$key" 50 "worst $(milliseconds "$worst")"
  else
    slower "$name" "$time" 'one native thread' "$(seconds "cgtseq check $name 0..0 --threads 1" </dev/null)"
  fi
done <figures
