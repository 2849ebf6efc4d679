/** Gives the Yew app the few things that only JavaScript can do, then starts it. web/src/bridge.rs is the other side. */
import { asset, loadWasm } from "./assets";
import { whileBusy } from "./busy";
import { Editor } from "./editor";
import { Engine } from "./engine";
import { savedText, showFailure } from "./failure";
import { chooseFiles, copy, download, fetchText } from "./files";
import { keepFocus } from "./focus";
import { pack, unpack } from "./link";
import type { Order } from "./package";

const editor = new Editor();
const parameters = new URLSearchParams(location.search);
const engine = new Engine(editor, parameters.has("lesson") ? "whole" : "workspace");
const opening = fetch(asset("opening.bin")).then((response) => response.arrayBuffer());
// Only a first visit can draw its first screen without the engine.
if (location.search || location.hash || savedText()) engine.start();

const playground = {
  editor,
  engine,
  pack,
  unpack,
  fetchText,
  chooseFiles,
  copy,
  download,
  openingView: (): Promise<ArrayBuffer> => opening,
  async openKit(handover: unknown): Promise<void> {
    const kit = await whileBusy(loadWasm<{ open(handover: unknown): void }>("kit")).catch((error: Error) => {
      throw new Error(`The dialog could not load (${error.message}). Check the connection and try again.`);
    });
    kit.open(handover);
  },
  async downloadPackage(order: Order): Promise<void> {
    const { makePackage }: typeof import("./package") = await import(asset("package.js"));
    download(order.name, await makePackage(order));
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

if (!parameters.has("embed")) {
  try {
    await navigator.serviceWorker?.register(asset("sw.js").split("?")[0] as string);
  } catch {
    // Without it the page only lacks its offline copy.
  }
}
