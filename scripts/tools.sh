# shellcheck shell=bash
# Finds the tools that ./run needs. Suitable ones on PATH are used; the rest are installed, pinned, into .tools/.

TOOLS=$PWD/.tools
RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
NODE=22
OLDEST_NODE=20.11
# The command-line tool must match the crate exactly.
WASM_BINDGEN=$(sed -n 's/^wasm-bindgen = { version = "=\([0-9.]*\)".*/\1/p' Cargo.toml)
OLDEST_RUST=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)
export PATH=$TOOLS/bin:$TOOLS/conda/bin:$TOOLS/node/bin:$PATH
mkdir -p "$TOOLS/bin"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# Starts a build that takes only the processor time that the next commands leave idle. `wait $!` gives its result.
meanwhile() {
    (
        # A background job would ignore Ctrl+C.
        trap - INT
        renice 19 "$BASHPID" >/dev/null
        CARGO_TERM_QUIET=true "$@"
    ) &
    # If another command fails, the build must not outlive the script.
    trap wait EXIT
}

has_rust() {
    has cargo && has cargo-clippy && has rustfmt &&
        [[ -d $(rustc --print sysroot 2>/dev/null)/lib/rustlib/wasm32-unknown-unknown ]] &&
        (($(rustc --version | cut -d. -f2) >= OLDEST_RUST))
}

has_conda() { has micromamba || has mamba || has conda; }
has_trunk() { [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]]; }
has_wasm_opt() { has wasm-opt && (($(wasm-opt --version | cut -d' ' -f3) >= BINARYEN)); }

need_rust() {
    has cc || fail "Rust links with the system's C compiler, and there is no 'cc': install gcc or clang, then run this again"
    if ! has_rust; then
        if has_conda; then install_from_conda; else complete_rustup; fi
        hash -r
    fi
}

has_node() { has npm && printf '%s\n' "v$OLDEST_NODE" "$(node --version)" | sort --version-sort --check=quiet; }

need_packages() {
    if ! has_node && has_conda; then
        say "Installing Node.js $NODE from conda-forge into .tools/"
        create_from_conda node "nodejs=$NODE"
    fi
    has_node || fail "the site's editor and runtimes are npm packages: install Node.js $OLDEST_NODE or newer, then run this again"
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        say "Installing the npm packages"
        npm ci --silent --no-audit --no-fund --ignore-scripts
    fi
}

need_site_tools() {
    need_rust
    need_packages
    if ! { has_trunk && has_wasm_opt; }; then
        if has_conda; then install_from_conda; else install_trunk; fi
        hash -r
    fi
    need_wasm_bindgen
}

need_wasm_bindgen() {
    if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $WASM_BINDGEN" ]]; then
        say "Building wasm-bindgen $WASM_BINDGEN into .tools/ (about two minutes, once)"
        cargo install --locked --debug wasm-bindgen-cli --version "$WASM_BINDGEN" --bin wasm-bindgen \
            --root "$TOOLS" --config profile.dev.debug=false
        hash -r
    fi
}

install_from_conda() {
    say "Installing Rust $RUST with its wasm target, Trunk and wasm-opt from conda-forge into .tools/"
    create_from_conda conda "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "trunk=$TRUNK" "binaryen=$BINARYEN"
}

# Installs packages into a folder of .tools/.
create_from_conda() {
    rm -rf "${TOOLS:?}/$1"
    "$(command -v micromamba mamba conda | head -n 1)" create --yes --quiet --prefix "$TOOLS/$1" \
        --override-channels --channel conda-forge "${@:2}"
    hash -r
}

complete_rustup() {
    has rustup || fail "install rustup (https://rustup.rs) or micromamba, then run this again"
    say "Adding the wasm target, clippy and rustfmt with rustup"
    rustup target add wasm32-unknown-unknown
    rustup component add clippy rustfmt
    has_rust || fail "Rust 1.$OLDEST_RUST or newer is needed: run 'rustup update'"
}

install_trunk() {
    if ! has_trunk; then
        say "Building Trunk $TRUNK into .tools/ (about ten minutes, once)"
        cargo install --locked trunk --version "$TRUNK" --root "$TOOLS"
    fi
    if ! has_wasm_opt; then
        # Trunk takes any wasm-opt on PATH, however old, unless it is told a version. It then fetches that one.
        export TRUNK_TOOLS_WASM_OPT=version_$BINARYEN
    fi
}

# Installs Debian packages where that is possible, and otherwise says what to install.
need_system() {
    if [[ $(id -u) != 0 ]] || ! has apt-get; then
        fail "the tests need these; install them and run this again: $*"
    fi
    say "Installing $* with apt"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
    hash -r
}

# Chromium's headless shell has no windows of its own to draw, so it runs the tests in about half the time.
find_browsers() {
    CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell chromium chromium-browser google-chrome | head -n 1 || true)}
    FIREFOX=${FIREFOX:-$(command -v firefox-esr firefox | head -n 1 || true)}
    export CHROMIUM FIREFOX
}

# Without these fonts, Hindi and Thai are drawn as boxes, which have other sizes than the letters that users see.
has_hindi_and_thai_fonts() {
    local families
    families=$(fc-list : family 2>/dev/null || true)
    [[ $families == *"Noto Sans Devanagari"* && $families == *"Noto Sans Thai"* ]]
}

need_test_tools() {
    local missing=()
    find_browsers
    [[ -n $CHROMIUM ]] || missing+=(chromium-headless-shell)
    [[ -n $FIREFOX ]] || missing+=(firefox-esr)
    has_hindi_and_thai_fonts || missing+=(fontconfig fonts-noto-core)
    has g++ || missing+=(g++)
    has javac || missing+=(default-jdk-headless)
    has shellcheck || missing+=(shellcheck)
    python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
    if ((${#missing[@]})); then
        need_system "${missing[@]}"
        find_browsers
    fi
    if [[ ! -x $TOOLS/python/bin/mypy ]]; then
        say "Installing ruff and mypy into .tools/"
        python3 -m venv "$TOOLS/python"
        "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
        ln -sf ../python/bin/ruff ../python/bin/mypy "$TOOLS/bin"
    fi
    need_packages
}
