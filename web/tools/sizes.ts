/** What the site sends, as `gzip -9` would send it, and what docs/contributing/performance.md says of that. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { isKeptOffline } from "./offline";

/** Each is a row of the table of downloads in docs/contributing/performance.md. */
export const DOWNLOADS = {
  "the first screen": (file) => /^(index\.html|icon\.svg|opening\.bin|(boot|app)\.js|page[._].*)$/.test(file),
  "the engine": (file) => /^(worker\.js$|workspace[._])/.test(file),
  "all that a visitor downloads": (file) => file === "sw.js" || isKeptOffline(file),
  "the JavaScript API's module": (file) => /^engine\/.*\.(js|wasm)$/.test(file),
  "the element's script": (file) => file === "embed.js",
} satisfies Record<string, (file: string) => boolean>;

export function measuredKilobytes(site: string, includes: (file: string) => boolean): number {
  const files = (readdirSync(site, { recursive: true }) as string[]).filter(includes);
  const paths = files.map((file) => join(site, file)).filter((path) => statSync(path).isFile());
  if (paths.length === 0) throw new Error(`${site} has no file of this download`);
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path), { level: 9 }).length, 0) / 1000;
}

export function documentedKilobytes(doc: string, download: string): number {
  const figure = doc.match(new RegExp(`^\\| ${download} \\| ([\\d,.]+) kB \\|`, "m"))?.[1];
  if (!figure) throw new Error(`docs/contributing/performance.md gives no size for "${download}"`);
  return Number(figure.replaceAll(",", ""));
}
