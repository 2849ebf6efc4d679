# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH. Sourced from the top of the checkout.

TOOLS=${ENDPOINTS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/endpoints-playground}
BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
WASM=wasm32-unknown-unknown

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }
use() { PATH=$TOOLS/$1/bin:$PATH; }

# conda NAME PACKAGE...: puts conda-forge's packages on PATH, or fails if there is no way to install them.
conda() {
  local name=$1 installer
  shift
  if [[ ! -e $TOOLS/$name/.complete ]]; then
    installer=$(type -P micromamba mamba conda | head -n 1)
    [[ $installer ]] || return 1
    say "Installing $* from conda-forge"
    rm -rf "${TOOLS:?}/$name"
    "$installer" create --yes --quiet --prefix "$TOOLS/$name" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$TOOLS/$name/.complete"
  fi
  use "$name"
}

# crate NAME VERSION [OPTION...]: puts a program from crates.io on PATH.
crate() {
  if [[ ! -d $TOOLS/$1-$2/bin ]]; then
    say "Building $1 $2, once; this takes some minutes"
    cargo install "$1" --version "$2" --root "$TOOLS/$1-$2" "${@:3}" || die "could not build $1 $2"
  fi
  use "$1-$2"
}

# npm_packages FOLDER: installs what its lock file names.
npm_packages() {
  if ! cmp -s "$1/package-lock.json" "$1/node_modules/.installed"; then
    say "Installing the npm packages of $1"
    (cd "$1" && npm ci --no-audit --no-fund >&2) || die "npm ci failed"
    cp "$1/package-lock.json" "$1/node_modules/.installed"
  fi
}

need_node() {
  has npm || conda node nodejs=20 || die "install Node.js 20 or later"
  npm_packages web
}

# For one browser test. It is large, so it stays in the cache.
need_docusaurus() {
  export DOCUSAURUS=$TOOLS/docusaurus
  mkdir -p "$DOCUSAURUS"
  cp web/tests/docusaurus/package{,-lock}.json "$DOCUSAURUS"
  npm_packages "$DOCUSAURUS"
}

need_wasm_rust() {
  has rustc && [[ -d $(rustc --print target-libdir --target $WASM) ]] && return
  if [[ ! -e $TOOLS/rust/.complete ]] && has rustup; then
    say "Adding Rust's $WASM target"
    rustup target add $WASM && return
    say "rustup could not add it; trying conda-forge"
  fi
  conda rust rust=1.96.0 rust-std-$WASM=1.96.0 || die "install Rust's $WASM target with rustup, or install micromamba"
  # Two compilers in one folder would rebuild each other's work.
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/conda
}

# Its makers' own build, if they have one for this machine and it can be fetched and run.
prebuilt_bindgen() {
  local home=$TOOLS/wasm-bindgen-cli-$BINDGEN target name fetched
  local releases=${WASM_BINDGEN_RELEASES:-https://github.com/wasm-bindgen/wasm-bindgen/releases/download}
  [[ ! -d $home/bin ]] || return 0
  case $(uname -sm) in
    "Linux x86_64") target=x86_64-unknown-linux-musl ;;
    "Linux aarch64") target=aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") target=x86_64-apple-darwin ;;
    "Darwin arm64") target=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  name=wasm-bindgen-$BINDGEN-$target
  fetched=$home/$name
  mkdir -p "$home"
  say "Fetching $name"
  curl --fail --silent --location --connect-timeout 5 "$releases/$BINDGEN/$name.tar.gz" | tar -xzf - -C "$home" 2>/dev/null &&
    is_bindgen "$fetched/wasm-bindgen" && mv "$fetched" "$home/bin"
}

is_bindgen() { [[ $("$1" --version 2>/dev/null) == "wasm-bindgen $BINDGEN" ]]; }

need_bindgen() {
  is_bindgen wasm-bindgen && return
  prebuilt_bindgen || say "There is none to be had here"
  # Optimising it takes longer than it ever saves, and only its test runner needs TLS.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 crate wasm-bindgen-cli "$BINDGEN" --bin wasm-bindgen --no-default-features
}

need_site_tools() {
  need_wasm_rust
  has trunk || conda trunk trunk=0.21.14 || crate trunk 0.21.14 --locked
  need_bindgen
  need_node
}

need_wasm_opt() {
  has wasm-opt || conda binaryen binaryen=121 || die "install binaryen, which has wasm-opt"
}

need_python() {
  if ! cmp -s scripts/lib/requirements.txt "$TOOLS/python/.installed"; then
    say "Installing the Python packages"
    { python3 -m venv "$TOOLS/python" && "$TOOLS/python/bin/pip" install --quiet -r scripts/lib/requirements.txt; } ||
      die "install Python 3.11 or later, with venv"
    cp scripts/lib/requirements.txt "$TOOLS/python/.installed"
  fi
  use python
}

# browser VARIABLE PACKAGE PROGRAM...: exports the path of the first such program, after installing Debian's if need be.
browser() {
  local variable=$1 package=$2
  shift 2
  [[ ${!variable:-} ]] && return
  if [[ ! $(type -P "$@") ]] && has apt-get && [[ $EUID == 0 ]]; then
    say "Installing $package"
    { apt-get update -qq && apt-get install -qq --yes "$package" fonts-dejavu-core; } >&2
  fi
  [[ $(type -P "$@") ]] || die "install $package, or set $variable to its path"
  export "$variable=$(type -P "$@" | head -n 1)"
}

need_chromium() { browser CHROMIUM chromium chromium chromium-browser google-chrome; }
need_firefox() { browser FIREFOX firefox-esr firefox-esr firefox; }
need_mdbook() { has mdbook || conda mdbook mdbook=0.5.2 || crate mdbook 0.5.2 --locked; }
need_hugo() { has hugo || conda hugo hugo=0.162.1 || die "install Hugo"; }
need_renderers() {
  { has helm && has kustomize; } || conda helm kubernetes-helm=4.2.0 kustomize=5.8.1 || die "install helm and kustomize"
}
need_actionlint() { has actionlint || conda actionlint actionlint=1.7.12 || die "install actionlint"; }

# tool NAME [ARGUMENT...]: runs web/tools/NAME.ts.
tool() {
  web/node_modules/.bin/esbuild "web/tools/$1.ts" --bundle --packages=external --platform=node --format=esm \
    --log-level=warning --outfile="web/generated/tools/$1.js"
  node "web/generated/tools/$1.js" "${@:2}"
}
