/** What a visitor downloads, as `gzip -9` would send it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const FIRST_SCREEN = /^(index\.html|icon\.svg|opening\.bin|(boot|app|chunk-\w+)\.js|page[._].*)$/;
const GROUPS = {
  firstScreen: [FIRST_SCREEN],
  firstLoad: [FIRST_SCREEN, /^(editing-|worker\.|workspace[._])/],
  extras: [/^whole[._]/],
  dialogs: [/^kit[._]/],
  engine: [/^engine\/.*\.(js|wasm)$/],
  element: [/^embed\.js$/],
};

export function measureSizes(site: string): Record<string, { files: string[]; bytes: number }> {
  const all = readdirSync(site, { recursive: true }) as string[];
  const size = (file: string): number => gzipSync(readFileSync(join(site, file)), { level: 9 }).length;
  const measure = (patterns: RegExp[]) => {
    const files = all.filter((file) => patterns.some((pattern) => pattern.test(file)));
    return { files, bytes: files.reduce((sum, file) => sum + size(file), 0) };
  };
  return Object.fromEntries(Object.entries(GROUPS).map(([name, patterns]) => [name, measure(patterns)]));
}
