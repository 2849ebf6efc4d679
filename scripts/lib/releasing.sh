#!/usr/bin/env bash
# Runs the release workflow's steps, with a stand-in for `gh`, and uses each file as whoever downloads it would.
set -euo pipefail
source scripts/lib/tools.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export RELEASE_DIR=$work/release

say "The files of a release"
scripts/release site
scripts/release program
python3 -m zipfile --extract "$RELEASE_DIR/endpoints-playground-site.zip" "$work/site"
diff -r dist "$work/site"
tar -tzf "$RELEASE_DIR"/endpoints-engine-*.tgz | grep 'package/endpoints-wasm_bg.wasm'
tar -xzf "$RELEASE_DIR/endpoints-$(rustc --print host-tuple).tar.gz" -C "$work"
"$work/endpoints" lesson check "$work/site/lessons"

say "Publishing them"
mkdir "$work/bin"
# shellcheck disable=SC2016
printf '#!/bin/sh\necho "$@" >>"%s"\ntest "$2" != view\n' "$work/calls" >"$work/bin/gh"
chmod +x "$work/bin/gh"
tag=v$("$work/endpoints" --version | cut -d ' ' -f 2)
if PATH=$work/bin:$PATH scripts/release publish v0.0.0 2>/dev/null; then die "a wrong tag was published"; fi
PATH=$work/bin:$PATH scripts/release publish "$tag"
grep "^release create $tag" "$work/calls"
grep "^release upload $tag .*SHA256SUMS" "$work/calls" | grep 'site\.zip' | grep '\.tgz' | grep '\.tar\.gz'
(cd "$RELEASE_DIR" && sha256sum --check SHA256SUMS)

say "A prebuilt wasm-bindgen, from a stand-in for its releases"
need_bindgen
mkdir -p "$work/releases/$BINDGEN"
for target in x86_64-unknown-linux-musl aarch64-unknown-linux-gnu {x86_64,aarch64}-apple-darwin; do
  mkdir "$work/wasm-bindgen-$BINDGEN-$target"
  ln -s "$(command -v wasm-bindgen)" "$work/wasm-bindgen-$BINDGEN-$target"
  tar -czf "$work/releases/$BINDGEN/wasm-bindgen-$BINDGEN-$target.tar.gz" -C "$work" "wasm-bindgen-$BINDGEN-$target"
done
TOOLS=$work/tools
if WASM_BINDGEN_RELEASES=file://$work/none prebuilt_bindgen; then die "a missing download passed for a good one"; fi
WASM_BINDGEN_RELEASES=file://$work/releases prebuilt_bindgen
is_bindgen "$TOOLS/wasm-bindgen-cli-$BINDGEN/bin/wasm-bindgen"
