# The compiler and the libraries for WebAssembly. Sourced by scripts/web, after common.sh.
# shellcheck shell=bash disable=SC2154

toolchain=$build/emscripten
# MEMORY64=2 keeps `long` and GMP's limbs at 64 bits, and then lowers the module to wasm32.
wasm_flags='-sMEMORY64=2 -fwasm-exceptions'

# need_emscripten: puts emcc on the path. Its own package brings a Binaryen that is too old.
need_emscripten() {
  if [[ ! -x $toolchain/binaryen/bin/wasm-opt ]]; then
    if ! command -v micromamba >/dev/null; then
      say "this needs micromamba, to install Emscripten from conda-forge: https://mamba.readthedocs.io"
      exit 2
    fi
    say "installing Emscripten in $toolchain"
    rm -rf "$toolchain"
    quietly micromamba create -y -q -p "$toolchain/sdk" -c conda-forge emscripten=4.0.9
    quietly micromamba create -y -q -p "$toolchain/binaryen" -c conda-forge binaryen=121
  fi
  export PATH=$toolchain/sdk/bin:$PATH EM_CACHE=$toolchain/cache EM_CONFIG=$toolchain/config
  cat >"$EM_CONFIG" <<END
LLVM_ROOT = '$toolchain/sdk/bin'
BINARYEN_ROOT = '$toolchain/binaryen'
NODE_JS = '$toolchain/sdk/bin/node'
END
}

# fetch_source PACKAGE: unpacks a Debian source package here, and changes none of apt's settings.
fetch_source() {
  mkdir -p apt/lists/partial apt/sources
  cat /etc/apt/sources.list /etc/apt/sources.list.d/*.list 2>/dev/null |
    sed -n 's/^deb /deb-src /p' >apt/sources/all.list || true
  local file
  for file in /etc/apt/sources.list.d/*.sources; do
    [[ ! -e $file ]] || sed 's/^Types:.*/Types: deb-src/' "$file" >"apt/sources/${file##*/}"
  done
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/apt/sources"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
  quietly "${apt[@]}" update || true
  quietly "${apt[@]}" source "$1"
}

# need_wasm_libraries: builds GMP in $toolchain/libraries, and puts the other libraries' headers there.
need_wasm_libraries() {
  local prefix=$toolchain/libraries
  [[ ! -e $prefix/lib/pkgconfig/gmpxx.pc ]] || return 0
  say "building GMP for WebAssembly, which takes some minutes"
  rm -rf "$toolchain/gmp"
  mkdir -p "$toolchain/gmp" "$prefix"/{include,share/cmake,lib/any/cmake/fmt}
  cp -r /usr/include/{fmt,hwy,nlohmann} "$prefix/include"
  cp -r /usr/share/cmake/nlohmann_json "$prefix/share/cmake"
  cp /usr/lib/*/cmake/fmt/fmt-{config,targets}.cmake "$prefix/lib/any/cmake/fmt"
  (
    cd "$toolchain/gmp" || exit
    fetch_source gmp
    cd gmp-*/ || exit
    cp COPYING.LESSERv3 COPYINGv3 "$prefix"
    # Debian's source leaves out the manual.
    mkdir -p doc
    printf 'all:\ninstall:\n' >doc/Makefile.in
    # The tests of configure link far quicker with no optimization.
    quietly emconfigure ./configure --host=none --disable-assembly --enable-cxx --disable-shared \
      "--prefix=$prefix" CC_FOR_BUILD=cc "CFLAGS=$wasm_flags" "CXXFLAGS=$wasm_flags"
    quietly make -j "$jobs" install "CFLAGS=$wasm_flags -O2" "CXXFLAGS=$wasm_flags -O2"
  )
}
