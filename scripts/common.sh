# What the scripts share: installing packages, and building. These functions write only to standard
# error, and never read standard input, which belongs to the program. They need `set -o pipefail`.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${CGTSEQ_BUILD_DIR:-$root/build}
jobs=$(getconf _NPROCESSORS_ONLN)
build_packages=(g++ make cmake pkg-config libgmp-dev libfmt-dev nlohmann-json3-dev
  libhwy-dev)
# shellcheck disable=SC2034
mpi_packages=(libopenmpi-dev openmpi-bin)
# shellcheck disable=SC2034
binding_packages=(python3-dev python3-numpy python3-pytest pybind11-dev pari-gp libpari-dev)
# Those packages serve Debian's own Python, which need not be the first on the path.
[[ ! -e /etc/debian_version ]] || : "${CGTSEQ_PYTHON:=/usr/bin/python3}"
export CGTSEQ_PYTHON=${CGTSEQ_PYTHON:-$(command -v python3)}
# shellcheck disable=SC2034
with_python=(-DCGTSEQ_BUILD_PYTHON=ON "-DPython_EXECUTABLE=$CGTSEQ_PYTHON")

say() { echo "${0##*/}: $*" >&2; }

# quietly COMMAND...: runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" </dev/null 2>&1) && return
  echo "$output" >&2
  return 1
}

# show_progress: reads the output of a build. On a terminal it shows each step on one changing line.
# Elsewhere it prints a line for each fifth of the work. A build with nothing to do shows nothing.
show_progress() {
  local line percent shown=-1 step='^\[ *([0-9]+)(%|/([0-9]+))\] (Building|Linking) '
  while IFS= read -r line; do
    [[ $line =~ $step ]] || continue
    percent=$((100 * BASH_REMATCH[1] / ${BASH_REMATCH[3]:-100}))
    if [[ -t 2 ]]; then
      printf '\r%s: building, %d%%\e[K' "${0##*/}" "$percent" >&2
    elif ((shown < 0 || percent / 20 > shown / 20)); then
      say "building, $percent%"
    fi
    shown=$percent
  done
  if [[ -t 2 ]] && ((shown >= 0)); then printf '\r\e[K' >&2; fi
}

# need_packages NAME...: installs those that are missing, with what every build needs. Where there
# is no apt, it only notes them, for a failed build to name.
need_packages() {
  needed=("${build_packages[@]}" "$@")
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local package missing=() as_root=()
  for package in "${needed[@]}"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  # One broken source of packages should not stop the install, so a failed update matters only then.
  local updated
  updated=$("${apt[@]}" update </dev/null 2>&1) || true
  if ! quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; then
    [[ -z $updated ]] || echo "$updated" >&2
    say "could not install them; as root, run: apt-get install ${missing[*]}"
    exit 2
  fi
}

# build_target TARGET [CMAKE_OPTION...]: shows the build's output only if it fails.
build_target() {
  local target=$1 log=$build/build.log
  shift
  mkdir -p "$build"
  (
    # Two scripts may start together, as in one pipeline.
    if command -v flock >/dev/null; then flock 9; fi
    if [[ ! -e $build/cmake_install.cmake ]]; then
      say "building in $build; the first time takes a minute or more"
      set -- -DCGTSEQ_BUILD_TESTS=OFF -DCGTSEQ_BUILD_BENCHMARKS=OFF -DCGTSEQ_BUILD_PYTHON=OFF "$@"
    fi
    if ! {
      { (($# == 0)) || cmake -S "$root" -B "$build" "$@"; } &&
        cmake --build "$build" --target "$target" --parallel "$jobs"
    } </dev/null 2>&1 | tee "$log" | show_progress; then
      tail -n 60 "$log" >&2
      say "the build failed. It needs a C++20 compiler (such as GCC 12), CMake 3.22, and" \
        "what Debian calls: ${needed[*]}"
      exit 2
    fi
  ) 9>"$build/build.lock"
}

# need_python_tools: puts what Debian lacks, ruff and scikit-build-core, in $tools, with a Python.
need_python_tools() {
  tools=$build/tools
  local names=(ruff scikit-build-core pybind11 numpy pytest)
  [[ ! -x $tools/bin/ruff ]] || return 0
  say "installing ${names[*]} in $tools"
  if command -v micromamba >/dev/null; then
    quietly micromamba create -y -q -p "$tools" -c conda-forge python=3.13 pip "${names[@]}"
  else
    need_packages python3-venv python3-dev
    "$CGTSEQ_PYTHON" -m venv "$tools"
    quietly "$tools/bin/pip" install -q "${names[@]}"
  fi
}

# run_tests [CTEST_OPTION...]
run_tests() { ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error "$@"; }
