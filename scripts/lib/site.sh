#!/usr/bin/env bash
# Trunk's hooks: `site.sh bundle` before a build, `site.sh engines` during it, and `site.sh finish` after it.
set -euo pipefail
source scripts/lib/tools.sh

# engine NAME [OPTION...]: Trunk could build it too, but has no way to give one module a compiler flag.
engine() {
  local profile=dev folder=debug
  [[ ${TRUNK_PROFILE:-} != release ]] || profile=web folder=web
  # More inlining than `opt-level = "z"` allows makes an edit a sixth quicker, for 3% more bytes.
  cargo rustc --profile $profile --target $WASM --package endpoints-worker --bin "$@" \
    -- -C llvm-args=--inline-threshold=25
  wasm-bindgen --target web --no-typescript --out-dir "$TRUNK_STAGING_DIR" \
    "${CARGO_TARGET_DIR:-target}/$WASM/$folder/$1.wasm"
}

if [[ $1 == engines ]]; then
  need_bindgen
  engine workspace --features lean
  engine whole
else
  need_node
  [[ ${TRUNK_PROFILE:-} != release ]] || need_wasm_opt
  tool "$1"
fi
