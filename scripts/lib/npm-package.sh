#!/usr/bin/env bash
# Installs the npm package outside the checkout, as users do, and has it do the main job.
set -euo pipefail
source scripts/lib/tools.sh
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

say "From npm pack, with the manual's example"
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

say "A question"
node --input-type=module - "$checkout/web/examples/deployment.yaml" <<'END'
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { analyze } from "endpoints-engine";

const text = readFileSync(process.argv[2], "utf8");
const question = { tried: "curl web:8081", saw: "Connection timed out", from: "pod" };
const { kind, questionLine } = analyze(text, question).answer;
assert.deepEqual([kind, questionLine.file], ["cause", "<question>"]);
assert.equal(analyze(text, { tried: null, from: null }).answer, null);
for (const options of [{ tried: "web" }, { saw: "refused" }, { from: "pod" }, { ...question, saw: 404 }]) {
  assert.throws(() => analyze(text, options), TypeError);
}
assert.throws(() => analyze(text, { ...question, from: "moon" }), /laptop/);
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
// Only 1.23 does not warn that Endpoints are deprecated.
const warns = (options) => kubectl("", "get ep", options).stderr.includes("deprecated");
const accepted = [undefined, { kubernetes: null }, { kubernetes: "1.23" }, { kubernetes: 1.23 }];
assert.deepEqual(accepted.map(warns), [true, true, false, false]);
END
