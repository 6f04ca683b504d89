# shellcheck shell=bash
# The tools of the web build. Each function installs what is missing, saying so.

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/simple-simon
wasm_target=wasm32-unknown-unknown

fail() {
    echo "error: $*" >&2
    exit 1
}

has_wasm_target() {
    [[ -d $(rustc --print target-libdir --target "$wasm_target" 2>/dev/null) ]]
}

# Puts on PATH a Rust that builds for wasm: the usual one, or else conda-forge's.
need_wasm_toolchain() {
    has_wasm_target && return
    local toolchain=$web_cache/wasm-toolchain
    if [[ -x $toolchain/bin/rustc ]]; then
        PATH=$toolchain/bin:$PATH
    elif command -v micromamba >/dev/null; then
        echo "Installing Rust for $wasm_target from conda-forge in $toolchain"
        micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
            rust=1.96.0 "rust-std-$wasm_target=1.96.0" binaryen
        PATH=$toolchain/bin:$PATH
    elif command -v rustup >/dev/null; then
        echo "Installing Rust's $wasm_target target"
        rustup target add "$wasm_target"
    fi
    has_wasm_target || fail "Rust has no $wasm_target target; install Rust with rustup"
}

# The tool must be the very version of the crate.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
    local home=$web_cache/wasm-bindgen-$version
    PATH=$home/bin:$PATH
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] && return
    echo "Installing wasm-bindgen $version in $home"
    # Most of its dependencies serve a test runner, so only those that do our work are optimised.
    local crate options=(--config profile.release.opt-level=0)
    for crate in wasm-bindgen-cli-support walrus wasmparser wasm-encoder; do
        options+=(--config "profile.release.package.$crate.opt-level=1")
    done
    env -u CARGO_TARGET_DIR cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
        --no-default-features --root "$home" "${options[@]}"
}

# Usage: need_node MAJOR_VERSION
need_node() {
    command -v npm >/dev/null || need_packages nodejs npm
    (($(node --print 'parseInt(process.versions.node)') >= $1)) ||
        fail "this needs Node.js $1 or later, but found $(node --version)"
    if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
        echo "Installing npm packages in web/node_modules"
        npm --prefix web ci --ignore-scripts --no-audit --no-fund
    fi
}

# Debian 12's Binaryen is too old for what Rust writes; npm has a slower build of a new one.
wasm_opt() {
    local version
    version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 }') || true
    if ((${version:-0} >= 121)); then
        wasm-opt "$@"
    else
        echo "Running wasm-opt from the npm package binaryen, which is installed if missing"
        npm exec --yes --package binaryen@132.0.0 -- wasm-opt "$@"
    fi
}
