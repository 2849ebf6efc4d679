/** What a visitor downloads, as `gzip -9` would send it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const FIRST_SCREEN = [
  "index.html",
  "icon.svg",
  "page.css",
  "boot.js",
  "app.js",
  "page.js",
  "page_bg.wasm",
  "opening.bin",
];
const GROUPS = {
  firstScreen: FIRST_SCREEN,
  firstLoad: [...FIRST_SCREEN, "worker.js", "workspace.js", "workspace_bg.wasm"],
  extras: ["whole.js", "whole_bg.wasm"],
  engine: ["engine/index.js", "engine/endpoints-wasm.js", "engine/endpoints-wasm_bg.wasm"],
  dialogs: ["kit.js", "kit_bg.wasm"],
  element: ["embed.js"],
};

export function measureSizes(site: string): Record<string, { files: string[]; bytes: number }> {
  const size = (file: string): number => gzipSync(readFileSync(join(site, file)), { level: 9 }).length;
  const total = (files: string[]): number => files.reduce((sum, file) => sum + size(file), 0);
  return Object.fromEntries(Object.entries(GROUPS).map(([name, files]) => [name, { files, bytes: total(files) }]));
}
