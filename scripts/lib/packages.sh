#!/usr/bin/env bash
# Installs the program and the npm package outside the checkout, as users do, and has each do the main job.
set -euo pipefail
source scripts/lib/tools.sh
need_node
need_python
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

main_job() {
  "$1/bin/endpoints" get ep kiada -n kiada -f "$checkout/web/examples/kiada.yaml" | grep '10.244.1.7:8443'
}

say "From the packaged crates"
cargo package --quiet --allow-dirty --no-verify --target-dir "$work" -p endpoints-core -p endpoints-lessons -p endpoints-cli
cd "$work"
for archive in package/*.crate; do tar -xzf "$archive"; done
# The two libraries stand in for their releases on a registry.
patches=()
for name in endpoints-core endpoints-lessons; do
  patches+=(--config "patch.crates-io.$name.path='$(echo "$work/$name"-*)'")
done
cargo install --quiet --debug --target-dir build --root from-crates --path endpoints-cli-* "${patches[@]}"
main_job from-crates

say "From a git URL"
cargo install --quiet --debug --target-dir build --root from-git --locked --git "file://$checkout" endpoints-cli
main_job from-git
(cd "$checkout" && PATH=$work/from-git/bin:$PATH bash scripts/lib/checking.sh)

say "From npm pack, with the manual's example"
mkdir user && cd user
echo '{"type": "module"}' >package.json
npm install --silent --no-audit --no-fund "./$(npm pack --silent "$checkout/dist/engine")"
# shellcheck disable=SC2016
sed -n '/^```js$/,/^```$/{/^```/!p}' "$checkout/docs/embedding.md" | tee example.js >example.ts
[[ $(node example.js) == $'ready 0 1 1\nendpoints/web' ]] || die "the npm package gave: $(node example.js)"
"$checkout/web/node_modules/.bin/tsc" --strict --noEmit --module nodenext example.ts

say "A lesson's check"
# shellcheck disable=SC2016
sed -n '/^```yaml$/,/^```$/{/^```$/q;/^```/!p}' "$checkout/docs/lessons.md" >lesson.yaml
node --input-type=module <<'END'
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkLesson } from "endpoints-engine";

const lesson = readFileSync("lesson.yaml", "utf8");
assert.deepEqual(checkLesson(lesson), { title: "Find the typo", steps: 1, provenSteps: 1, faults: [] });
const [fault] = checkLesson(lesson.replace("includes", "include")).faults;
assert.deepEqual(fault, { line: 16, message: "step 1: there is no key `include` here. Did you mean `includes`?" });
assert.throws(() => checkLesson(1), TypeError);
END

say "Options of the wrong type"
node --input-type=module <<'END'
import assert from "node:assert/strict";
import { analyze, kubectl, resolve, trace } from "endpoints-engine";

for (const options of ["1.23", 1.23, null, ["1.23"], { kubernetes: ["1.23"] }, { file: {} }, { namespace: 1 }]) {
  assert.throws(() => analyze("", options), TypeError);
  assert.throws(() => kubectl("", "get ep", options), TypeError);
  assert.throws(() => resolve("", "web", options), TypeError);
  assert.throws(() => trace("", "web:80", options), TypeError);
}
// Only 1.34 warns that Endpoints are deprecated.
const warns = (options) => kubectl("", "get ep", options).stderr.includes("deprecated");
const accepted = [undefined, { kubernetes: null }, { kubernetes: "1.23" }, { kubernetes: 1.23 }];
assert.deepEqual(accepted.map(warns), [true, true, false, false]);
END
