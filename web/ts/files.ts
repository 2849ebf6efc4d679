/** Text in and out of the page: files, URLs and the clipboard. */

/** Twice the core's limit, as UTF-16 needs; the core refuses the rest by name. */
const MOST_BYTES = 64 << 20;

/** UTF-8, or UTF-16 as PowerShell writes it. */
async function decode(blob: Blob, name: string): Promise<string> {
  if (blob.size > MOST_BYTES) throw new Error(`${name} is over the limit of 32 MB.`);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** One text for the editor, and the names of the files in it. */
export interface Opened {
  text: string;
  files: string[];
}

export async function readFiles(files: File[]): Promise<Opened> {
  const texts = await Promise.all(files.map((file) => decode(file, file.name)));
  // A browser tells no folder, so two files may come with one name.
  const names = files.map(({ name }, place) => {
    const earlier = files.slice(0, place).filter((other) => other.name === name).length;
    return (earlier > 0 ? `${earlier + 1}-${name}` : name).replace(/\s/g, " ");
  });
  if (texts.length === 1) return { text: texts[0] as string, files: names };
  const parts = texts.map((text, place) => `# ${names[place]}\n${text.trimEnd()}\n`);
  return { text: parts.join("---\n"), files: names };
}

/** Resolves to nothing if the reader chooses no file. */
export function chooseFiles(): Promise<Opened | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return new Promise((resolve) => {
    input.onchange = () => resolve(readFiles([...(input.files ?? [])]));
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}

export async function fetchText(url: string): Promise<string> {
  // `no-cache` asks the server each time, so an author's edit shows at once.
  const response = await fetch(url, { cache: "no-cache" }).catch(() => {
    throw new Error(`${url} could not be loaded. A file on another site needs an Access-Control-Allow-Origin header.`);
  });
  if (!response.ok) throw new Error(`${url} could not be loaded: HTTP ${response.status}.`);
  return decode(await response.blob(), url);
}

const MOST_FETCHED_MB = 4;
const FETCH_SECONDS = 20;

/** A file that a command names, from any site. The request says nothing of the reader or of this page's address. */
export async function fetchManifest(url: string): Promise<string> {
  const signal = AbortSignal.timeout(FETCH_SECONDS * 1000);
  const explain = (): never => {
    if (signal.aborted) throw new Error(`The file did not arrive within ${FETCH_SECONDS} seconds.`);
    // A browser does not tell a page which of these it was.
    throw new Error(
      "The browser could not fetch the file. Either its site does not let other pages read it (CORS), " +
        "this page's security policy forbids that site, or the site cannot be reached.",
    );
  };
  const request: RequestInit = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store", signal };
  const response = await fetch(url, request).catch(explain);
  if (!response.ok) throw new Error(`The site answered with HTTP ${response.status}.`);
  const reader = response.body?.getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; reader; ) {
    const { value } = await reader.read().catch(explain);
    if (!value) break;
    size += value.length;
    if (size > MOST_FETCHED_MB << 20) {
      await reader.cancel();
      throw new Error(`The file is over the limit of ${MOST_FETCHED_MB} MB.`);
    }
    parts.push(value);
  }
  const text = await decode(new Blob(parts), url);
  if (/^\s*<(!doctype|html)/i.test(text)) throw new Error("That address is a web page. Use the link to the raw file.");
  return text;
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Frames and plain HTTP have no clipboard API, but still the old command.
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    const focused = document.activeElement as HTMLElement | null;
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    if (!isCopied) throw new Error("The browser did not allow copying. Select the text and copy it by hand.");
  }
}

export function download(name: string, contents: string | Blob): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
