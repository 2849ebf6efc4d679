#!/usr/bin/env bash
# Trunk's hooks: runs web/tools/NAME.ts.
set -euo pipefail
source scripts/lib/tools.sh
need_node
[[ ${TRUNK_PROFILE:-} != release ]] || need_wasm_opt
web/node_modules/.bin/esbuild "web/tools/$1.ts" --bundle --packages=external --platform=node --format=esm \
  --log-level=warning --outfile="web/generated/tools/$1.js"
node "web/generated/tools/$1.js" "${@:2}"
