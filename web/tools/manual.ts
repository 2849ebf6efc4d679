/** Renders docs/ as the site's help, so that a static copy needs no other host. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";

const WELCOME = "docs/welcome.md";

/** The menu, by task. */
const MENU: Record<string, string[]> = {
  "Use the page": ["welcome", "pasting", "answers", "findings", "requests"],
  "Use the console": ["console", "client", "addons", "pods", "nodes"],
  Teach: ["lessons", "embedding", "hosts"],
  "Rely on it": ["checking", "fidelity"],
  Contribute: ["contributing/architecture", "contributing/performance"],
};

const sourceOf = (name: string): string => `docs/${name}.md`;
const pageOf = (source: string): string => (source === WELCOME ? "index.html" : `${basename(source, ".md")}.html`);
const titleOf = (source: string): string => readFileSync(source, "utf8").match(/^# (.*)/)?.[1] ?? basename(source);

/** As a Markdown table. */
function glossary(): string {
  const lines = readFileSync("crates/core/src/explain/glossary.txt", "utf8").matchAll(/^(\w[^|:]*)[^:]*: (.*)$/gm);
  const rows = [...lines].map(([, term, meaning]) => `| **${term}** | ${meaning} |`);
  return ["| Term | Meaning |", "| --- | --- |", ...rows.sort((a, b) => a.localeCompare(b, "en"))].join("\n");
}

/** As GitHub names a heading, since the docs link to those names. */
const anchor = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

/** Links to other files of the repository become plain text. */
function render(source: string, sources: string[]): string {
  const marked = new Marked({
    renderer: {
      heading({ depth, text, tokens }) {
        return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        if (/^(https?:|#)/.test(href)) return false;
        const [path = "", fragment] = href.split("#");
        const [target, text] = [join(source, "..", path), this.parser.parseInline(tokens)];
        return sources.includes(target) ? `<a href="${pageOf(target)}#${fragment ?? ""}">${text}</a>` : text;
      },
    },
  });
  const text = readFileSync(source, "utf8");
  return marked.parse(source === WELCOME ? `${text}\n${glossary()}` : text, { async: false });
}

function menu(current: string): string {
  const link = (source: string) =>
    `<a href="${pageOf(source)}"${source === current ? ' aria-current="page"' : ""}>${titleOf(source)}</a>`;
  const groups = Object.entries(MENU).map(
    ([task, names]) => `<div><b>${task}</b>${names.map(sourceOf).map(link).join("")}</div>`,
  );
  return groups.join("");
}

export function writeManual(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const sources = Object.values(MENU).flat().map(sourceOf);
  for (const source of sources) {
    const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(source)}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../manual.css">
<body class="manual">
<header><a href="../">← Open the playground</a><a class="to-menu" href="#menu">All pages</a></header>
<main>${render(source, sources)}</main>
<nav id="menu">${menu(source)}</nav>
`;
    writeFileSync(join(folder, pageOf(source)), page);
  }
}
