/** Before Trunk builds: bundles the TypeScript and the styles into web/generated/site. */
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { writeManual } from "./manual";

const SITE = "web/generated/site";
const shared: BuildOptions = { outdir: SITE, bundle: true, minify: true, target: "es2022", logLevel: "warning" };
const scripts = (...names: string[]): string[] => names.map((name) => `web/ts/${name}.ts`);

/** Two copies of CodeMirror cannot work together, so a later script takes the page's. */
const pagesCodeMirror: Plugin = {
  name: "shared",
  setup(own) {
    own.onResolve({ filter: /^@codemirror\/(state|view|language)$/ }, () => ({
      path: "codemirror",
      namespace: "page",
    }));
    own.onLoad({ filter: /./, namespace: "page" }, () => ({ contents: "module.exports = playground.codemirror" }));
  },
};

rmSync(SITE, { recursive: true, force: true });
const built = await Promise.all([
  build({ ...shared, entryPoints: scripts("app", "worker"), format: "esm", metafile: true }),
  build({ ...shared, entryPoints: scripts("assist"), format: "esm", metafile: true, plugins: [pagesCodeMirror] }),
  build({ ...shared, entryPoints: scripts("boot", "embed", "launch", "sw"), format: "iife" }),
  build({ ...shared, entryPoints: ["page", "manual", "launch"].map((name) => `web/styles/${name}.css`) }),
]);
const inputs = built.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
writeFileSync("web/generated/bundled.json", JSON.stringify(inputs));
execFileSync("web/node_modules/.bin/tsc", ["-p", "crates/wasm/js", "--outDir", `${SITE}/engine`], { stdio: "inherit" });
copyFileSync("crates/wasm/js/package.json", `${SITE}/engine/package.json`);
writeManual(`${SITE}/help`);
