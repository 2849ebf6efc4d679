/** Measures the figures in docs/contributing/performance.md, which says how. The arguments name the parts to run. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import type { Bench } from "./bench-page";
import { median } from "./median";
import { serve } from "./server";
import { PAST_LIMITS, SHAPES } from "./shapes";
import { DOWNLOADS, measuredKilobytes } from "./sizes";
import { plainFiles, type Tree, units } from "./trees";

declare const bench: Bench;

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "release/endpoints");

function manifests(pods: number, services: number): string {
  const service = (_: unknown, n: number): string =>
    `apiVersion: v1\nkind: Service\nmetadata:\n  name: app-${n}\nspec:\n  selector:\n    app: app-${n}\n  ports:\n  - port: 80\n    targetPort: 8080\n`;
  const pod = (_: unknown, n: number): string =>
    `apiVersion: v1\nkind: Pod\nmetadata:\n  name: pod-${n}\n  labels:\n    app: app-${n % services}\nspec:\n  nodeName: node-${n % 9}\n` +
    "  containers:\n  - name: main\n    image: example.test/app:1\n    ports:\n    - containerPort: 8080\nstatus:\n  phase: Running\n" +
    `  podIP: 10.244.${Math.floor(n / 250)}.${(n % 250) + 2}\n  conditions:\n  - type: Ready\n    status: "True"\n`;
  return [...Array.from({ length: services }, service), ...Array.from({ length: pods }, pod)].join("---\n");
}

const report = (measure: string, figures: string): void => console.log(`${measure}: ${figures}`);
const ms = (value: number): string => `${value.toFixed(1)} ms`;
const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const ratio = (large: number, small: number): string => `${(large / small).toFixed(1)}×`;
const growth = ([small, large]: { ms: number; memory: number }[]): string =>
  small && large
    ? `${ms(small.ms)} to ${ms(large.ms)} (${ratio(large.ms, small.ms)}), ${mb(small.memory)} to ${mb(large.memory)} (${ratio(large.memory, small.memory)})`
    : "";

/** A missed target fails the run, but only once all is measured. */
function reportTarget(measure: string, figures: string, target: string, isMet: boolean): void {
  report(measure, `${figures}; the target is ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

const runProgram = (words: string[], text: string, runs = 11) =>
  runIn({ "input.yaml": text }, [PROGRAM, ...words, "input.yaml"], runs);

function runIn(tree: Tree, command: string[], runs: number): { ms: number; memory: number } {
  const cwd = mkdtempSync(join(tmpdir(), "endpoints-bench-"));
  for (const [path, text] of Object.entries(tree)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const time = (): number => {
    const start = performance.now();
    spawnSync(command[0] as string, command.slice(1), { cwd, stdio: "ignore" });
    return performance.now() - start;
  };
  // Node cannot ask for a child's peak memory.
  const peak =
    "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], capture_output=True); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)";
  const figures = {
    ms: median(Array.from({ length: runs }, time)),
    memory: 1024 * Number(spawnSync("python3", ["-S", "-c", peak, ...command], { cwd }).stdout),
  };
  rmSync(cwd, { recursive: true });
  return figures;
}

interface Tab {
  browser: Browser;
  page: Page;
  /** The site's address. */
  url: string;
}

/** Each part has a new browser, so that its figures are the same alone as after the others. */
async function inBrowser(measure: (tab: Tab) => Promise<void>): Promise<void> {
  // Isolation gives the page a precise clock.
  const site = await serve("dist", {
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await measure({ browser, page, url: site.url });
  } finally {
    await browser.close();
    site.close();
  }
}

/** From a key in the selector to the frame after the editor shows it, and to the frame after the result does. */
async function keystrokes({ page, url }: Tab, text: string): Promise<{ editor: number; result: number }> {
  await page.goto(url);
  await page.waitForSelector(".note");
  await page.evaluate((own) => window.playground.editor.replace(own, false), text);
  await page.locator(".cm-line", { hasText: "    app: " }).first().click();
  await page.keyboard.press("End");
  const times: number[][] = [];
  for (let turn = 0; turn < 40; turn++) {
    await page.waitForTimeout(turn ? 150 : 1500);
    const measured = await page.evaluateHandle(() => {
      const painted = () =>
        new Promise<number>((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
      const pressed = new Promise<number>((resolve) =>
        addEventListener("keydown", (key) => resolve(key.timeStamp), { once: true, capture: true }),
      );
      const changed = new Promise((resolve) =>
        new MutationObserver(resolve).observe(document.querySelector(".table") as Node, {
          subtree: true,
          characterData: true,
          childList: true,
        }),
      );
      return { times: Promise.all([pressed, pressed.then(painted), changed.then(painted)]) };
    });
    await page.keyboard.press(turn % 2 ? "Backspace" : "x");
    const [start, ...ends] = await measured.evaluate((own) => own.times);
    times.push(ends.map((end) => end - start));
  }
  // Emptying the Service and filling it again differ in cost, so each pair is averaged.
  const column = (place: number): number =>
    median(times.flatMap((own, turn) => (turn % 2 ? ((own[place] ?? 0) + (times[turn - 1]?.[place] ?? 0)) / 2 : [])));
  return { editor: column(0), result: column(1) };
}

/** In bytes a second and milliseconds: 9 Mbit/s down, and a round trip of 60 ms. */
const THROTTLE = { bytesPerSecond: 9e6 / 8, latency: 60 };

/** From the navigation to the first note on screen, with nothing cached. */
async function firstResult(browser: Browser, address: string): Promise<number> {
  const slow = await serve("dist", { "content-encoding": "gzip" }, { throttle: THROTTLE });
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const visitor = await browser.newPage({ serviceWorkers: "block" });
    await visitor.goto(slow.url + address, { waitUntil: "commit" });
    const shown = await visitor.waitForFunction(
      () => document.querySelector(".note")?.checkVisibility() && performance.now(),
    );
    times.push(Number(await shown.jsonValue()));
    await visitor.close();
  }
  slow.close();
  return median(times);
}

/** Puts bench-page.ts in a tab of the site that runs nothing else. */
async function loadEngineBench({ page, url }: Tab): Promise<void> {
  await page.goto(`${url}NOTICES.txt`);
  const bundle = buildSync({ entryPoints: ["web/tools/bench-page.ts"], bundle: true, write: false, minify: true });
  await page.addScriptTag({ content: bundle.outputFiles[0]?.text ?? "" });
}

const selectorEdits = ({ page, url }: Tab) =>
  page.evaluate(([site, text]) => bench.edit(site, text, 2000), [url, manifests(100, 1)] as const);

const TENFOLD = [manifests(1000, 100), manifests(10_000, 1000)] as const;

function measureProgram(): void {
  for (const command of ["get ep -A -o yaml", "why -o json"]) {
    report(command, growth(TENFOLD.map((text) => runProgram([...command.split(" "), "-f"], text))));
  }
}

function measureShapes(): void {
  for (const [name, { size, text, words = ["why", "-f"] }] of Object.entries(SHAPES)) {
    report(
      `Shape ${name}, ${size} to ${10 * size}`,
      growth([size, 10 * size].map((n) => runProgram(words, text(n), 3))),
    );
  }
  for (const [name, text] of Object.entries(PAST_LIMITS)) {
    const { ms: time, memory } = runProgram(["why", "-f"], text(), 1);
    report(`Refusing ${name}`, `${ms(time)}, ${mb(memory)}`);
  }
}

function measureTrees(): void {
  const check = [PROGRAM, "why", "-R", "-f", "."];
  const each = (folder: string, tool: string): string => `ls -d ${folder}/* | xargs -n 1 -P ${cpus().length} ${tool}`;
  const render = ["sh", "-c", `${each("charts", "helm template a")}; ${each("overlays", "kustomize build")}`];
  const [ours, alone] = [runIn(units(500), check, 1).ms, runIn(units(500), render, 1).ms];
  const figures = `${ms(ours)}; rendering alone ${ms(alone)} (${(ours / alone).toFixed(2)}×)`;
  reportTarget("500 units", figures, "at most 1.3×", ours <= 1.3 * alone);
  const [small, large] = [runIn(plainFiles(1000), check, 5), runIn(plainFiles(10_000), check, 5)];
  const isLinear = large.ms <= 12 * small.ms && large.memory <= 12 * small.memory;
  reportTarget("1,000 to 10,000 plain files", growth([small, large]), "at most 12×", isLinear);
}

function measureFaults(): void {
  const healthy = readdirSync("conformance/planted").map((name) => `conformance/planted/${name}`);
  const { status } = spawnSync("python3", ["conformance/tools/plant.py", PROGRAM, ...healthy], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}

async function measureFirstResult({ browser }: Tab): Promise<void> {
  for (const [visit, address, seconds] of [
    ["first visit", "", 1],
    ["embed", "?embed&example=external-service", 2],
  ] as const) {
    const time = await firstResult(browser, address);
    reportTarget(
      `First result at 9 Mbit/s and 60 ms, ${visit}`,
      ms(time),
      `within ${seconds} s`,
      time <= 1000 * seconds,
    );
  }
}

async function measureKeystrokes(tab: Tab): Promise<void> {
  const opening = await keystrokes(tab, readFileSync("web/examples/kiada.yaml", "utf8"));
  report("Keystroke, opening example", `editor ${ms(opening.editor)}, result ${ms(opening.result)}`);
  for (const [pods, services] of [
    [1000, 1],
    [1000, 100],
    [10_000, 1000],
  ] as const) {
    const { editor, result } = await keystrokes(tab, manifests(pods, services));
    const measure = `Keystroke, ${pods} pods and ${services} Services`;
    const figures = `editor ${ms(editor)}, result ${ms(result)} (${ratio(result, opening.result)})`;
    if (pods === 1000) reportTarget(measure, figures, "at most 1.5×", result <= 1.5 * opening.result);
    else report(measure, figures);
  }
}

async function measureMemory(tab: Tab): Promise<void> {
  await loadEngineBench(tab);
  const read = (text: string) => tab.page.evaluate(([url, own]) => bench.read(url, own), [tab.url, text] as const);
  report("The page's engine, first read", growth([await read(TENFOLD[0]), await read(TENFOLD[1])]));
  const dump = readFileSync("conformance/cases/over-capacity/1.34/cluster.yaml", "utf8");
  const { memory } = await read(dump);
  const figures = `${mb(memory)} for ${mb(dump.length)} (${ratio(memory, dump.length)})`;
  reportTarget("A real dump", figures, "under 20×", memory < 20 * dump.length);
  const { early, late } = await selectorEdits(tab);
  report("2,000 edits", `${mb(early)} after 100, ${mb(late)} after 2,000`);
}

async function measurePeer(tab: Tab): Promise<void> {
  await loadEngineBench(tab);
  report("Browser", `Chromium ${tab.browser.version()}`);
  const ours = (await selectorEdits(tab)).ms;
  const peer = await tab.page.evaluate(() => bench.peer(100));
  const figures = `${ours.toFixed(2)} ms; the peer ${ms(peer)} (${ratio(peer, ours)})`;
  reportTarget("Selector edit, 100 pods", figures, "at least 15×", peer >= 15 * ours);
}

function measureSizes(): void {
  for (const [download, includes] of Object.entries(DOWNLOADS)) {
    const size = measuredKilobytes("dist", includes);
    const [measure, figure] = [`Gzipped, ${download}`, `${size.toFixed(size < 10 ? 1 : 0)} kB`];
    if (download === "all that a visitor downloads") reportTarget(measure, figure, "under 1,600 kB", size < 1600);
    else report(measure, figure);
  }
}

const BUILDS = {
  program: () => execFileSync("cargo", ["build", "--release", "--locked", "-p", "endpoints-cli"], { stdio: "inherit" }),
  site: () => execFileSync("scripts/build", { stdio: "inherit" }),
};

const PARTS: Record<string, { needs: keyof typeof BUILDS; measure(): void | Promise<void> }> = {
  program: { needs: "program", measure: measureProgram },
  shapes: { needs: "program", measure: measureShapes },
  trees: { needs: "program", measure: measureTrees },
  faults: { needs: "program", measure: measureFaults },
  "first-result": { needs: "site", measure: () => inBrowser(measureFirstResult) },
  keystroke: { needs: "site", measure: () => inBrowser(measureKeystrokes) },
  memory: { needs: "site", measure: () => inBrowser(measureMemory) },
  peer: { needs: "site", measure: () => inBrowser(measurePeer) },
  sizes: { needs: "site", measure: measureSizes },
};

const named = process.argv.slice(2);
const parts = (named.length > 0 ? named : Object.keys(PARTS)).map((name) => {
  if (Object.hasOwn(PARTS, name) && PARTS[name]) return PARTS[name];
  console.error(`error: there is no part named ${name}; there are ${Object.keys(PARTS).join(", ")}`);
  return process.exit(2);
});
for (const needs of new Set(parts.map((part) => part.needs))) BUILDS[needs]();
report("Hardware", `${cpus().length} cores, ${cpus()[0]?.model}`);
for (const { measure } of parts) await measure();
