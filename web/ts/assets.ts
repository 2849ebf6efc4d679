/** The site's own files. The build's id in each URL keeps a cache from mixing two deployments. */

export function asset(path: string): string {
  return new URL(path + new URL(import.meta.url).search, import.meta.url).href;
}

const loaded = new Map<string, Promise<unknown>>();

/** Loads a wasm-bindgen module once, or again after a failure. */
export function loadWasm<Module>(stem: string): Promise<Module> {
  const module = loaded.get(stem) ?? fetchWasm(stem);
  loaded.set(stem, module);
  module.catch(() => loaded.delete(stem));
  return module as Promise<Module>;
}

/** Its script and its wasm come side by side. */
async function fetchWasm(stem: string): Promise<unknown> {
  const [module, response] = await Promise.all([import(asset(`${stem}.js`)), fetch(asset(`${stem}_bg.wasm`))]);
  if (!response.ok) throw new Error(`${stem}_bg.wasm: HTTP ${response.status}`);
  await module.default({ module_or_path: response });
  return module;
}
