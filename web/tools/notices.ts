/** The licences of the crates and npm packages that the site bundles. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

interface Bundled {
  name: string;
  version: string;
  license: string;
  folder: string;
}

function cargo(...words: string[]): string {
  return execFileSync("cargo", words, { encoding: "utf8", maxBuffer: 1 << 28 });
}

function crates(roots: readonly string[]): Bundled[] {
  const target = "wasm32-unknown-unknown";
  const packages = roots.flatMap((root) => ["--package", root]);
  const tree = cargo("tree", ...packages, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
  const all: (Bundled & { manifest_path: string; source: string | null })[] = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", target),
  ).packages;
  return all
    .filter((own) => own.source && linked.has(`${own.name} v${own.version}`))
    .map((own) => ({ ...own, folder: dirname(own.manifest_path) }));
}

function npmPackages(): Bundled[] {
  const inputs: string[] = JSON.parse(readFileSync("web/generated/bundled.json", "utf8"));
  const folders = new Set(inputs.flatMap((input) => input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

export function notices(roots: readonly string[], withNpm: boolean): string {
  // Many packages share one text, which is given once.
  const byText = new Map<string, string[]>();
  for (const { name, version, license, folder } of [...crates(roots), ...(withNpm ? npmPackages() : [])]) {
    const paths = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
      .map((file) => join(folder, file));
    const texts = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, "utf8").trim());
    for (const text of texts.length > 0 ? texts : ["These packages name their licence but ship no text of it."]) {
      byText.set(text, [...(byText.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const sections = [...byText].map(([text, names]) => `${"=".repeat(78)}\n${names.join("\n")}\n\n${text}\n`);
  return `This bundles Rust's standard library (MIT OR Apache-2.0) and the following.\n\n${sections.join("\n")}`;
}
