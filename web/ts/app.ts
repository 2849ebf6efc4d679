/** Gives the Yew app the few things that only JavaScript can do, then starts it. web/src/bridge.rs is the other side. */
import { asset, loadWasm } from "./assets";
import * as codemirror from "./codemirror";
import { Editor } from "./editor";
import { Engine } from "./engine";
import { savedText, showFailure } from "./failure";
import { chooseFiles, copy, download, fetchManifest, fetchText } from "./files";
import { keepFocus } from "./focus";
import { pack, unpack } from "./link";
import { makePackage, type PackageSpec } from "./package";
import { reveal } from "./reveal";

const editor = new Editor();
const parameters = new URLSearchParams(location.search);
const engine = new Engine(editor);
const opening = fetch(asset("opening.bin")).then((response) => response.arrayBuffer());
// Only a first visit can draw its first screen without the engine.
if (location.search || location.hash || savedText()) engine.start();

const playground = {
  codemirror,
  editor,
  engine,
  pack,
  unpack,
  fetchText,
  fetchManifest,
  chooseFiles,
  copy,
  download,
  reveal,
  openingView: (): Promise<ArrayBuffer> => opening,
  async downloadPackage(spec: PackageSpec): Promise<void> {
    download(spec.name, await makePackage(spec));
  },
  crash(message: string): void {
    showFailure(`The playground stopped because of a fault of its own: ${message}. Reload to go on.`, editor.text());
  },
};

declare global {
  interface Window {
    playground: typeof playground;
  }
}

window.playground = playground;
keepFocus();
await loadWasm("page");
editor.extendOnUse(async () => {
  const { assistance }: typeof import("./assist") = await import(asset("assist.js"));
  return assistance((place, isPointer) => engine.assist(place, isPointer).catch(() => []) as Promise<[]>);
});

if (!parameters.has("embed")) {
  try {
    await navigator.serviceWorker?.register(asset("sw.js").split("?")[0] as string);
  } catch {
    // Without it the page only lacks its offline copy.
  }
}
