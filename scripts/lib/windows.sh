# shellcheck shell=bash
# Building for Windows on Linux. Each function installs what is missing, saying so.

windows_target=x86_64-pc-windows-gnu
windows_tools=x86_64-w64-mingw32
windows_options=(--locked --target "$windows_target")

# Puts on PATH a Rust that builds for Windows: the usual one, or else conda-forge's.
need_windows_toolchain() {
  need_packages gcc-mingw-w64-x86-64
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER=$windows_tools-gcc
  ! compgen -G "$(rustc --print target-libdir --target "$windows_target")/libstd-*" >/dev/null || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Installing Rust's $windows_target target" >&2
    rustup target add "$windows_target" >&2
    return
  fi
  # conda-forge has no standard library for the target, so that is built from its source.
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/simple-simon/windows-toolchain part
  local libraries=$toolchain/lib/rustlib/$windows_target/lib
  PATH=$toolchain/bin:$PATH
  export RUSTC_BOOTSTRAP=1
  windows_options+=(-Zbuild-std)
  [[ ! -f $libraries/rsend.o ]] || return 0
  echo "Installing Rust for $windows_target from conda-forge in $toolchain" >&2
  micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
    rust=1.96.0 rust-src=1.96.0 >&2
  mkdir -p "$libraries"
  for part in rsbegin rsend; do
    rustc --target "$windows_target" --emit=obj -o "$libraries/$part.o" \
      "$toolchain/lib/rustlib/src/rust/library/rtstartup/$part.rs"
  done
}
