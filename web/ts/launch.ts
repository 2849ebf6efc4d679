/** The script of a package's own page. It shows the playground in a frame, and reports to an LMS if there is one. */
import { fetchText } from "./files";
import { pack, unpack } from "./link";
import { LESSON_COMPLETE, LESSON_PROGRESS, PRINT_HEIGHT, SAVED } from "./messages";
import { growsOnPaper } from "./paper";
import { Attempt, MOST_SUSPENDED } from "./scorm";

const frame = document.querySelector("iframe") as HTMLIFrameElement;

/** The learner's text and actions too, if there is room for them. */
async function suspension(saved: { step: number; marks?: string[]; content?: string }): Promise<string> {
  const whole = await pack(saved).catch(() => undefined);
  return whole && whole.length <= MOST_SUSPENDED
    ? whole
    : pack({ step: saved.step, marks: saved.marks, content: saved.content });
}

/** Returns the progress to begin with. With a `step` in it, the playground ignores what the browser has. */
async function follow(attempt: Attempt): Promise<object> {
  let suspending = Promise.resolve();
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== location.origin) return;
    if (data?.type === LESSON_PROGRESS) attempt.report(data);
    if (data?.type === SAVED) suspending = suspending.then(async () => attempt.suspend(await suspension(data.saved)));
  });
  addEventListener("pagehide", () => attempt.finish());
  return { step: 0, ...(await unpack(attempt.suspended).catch(() => ({}))) };
}

/** A page that frames the package hears what one that frames the playground would. None of it has the reader's text. */
function relay(): void {
  const setPrintHeight = growsOnPaper(frame);
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    if (data?.type === PRINT_HEIGHT) setPrintHeight(data.height);
    if (parent !== window && [LESSON_PROGRESS, LESSON_COMPLETE, PRINT_HEIGHT].includes(data?.type)) {
      parent.postMessage(data, "*");
    }
  });
}

async function keepOffline(files: string[]): Promise<void> {
  const search = new URLSearchParams([["site", "playground/"], ...files.map((file) => ["file", file])]);
  try {
    await navigator.serviceWorker?.register(`sw.js?${search}`);
  } catch {
    // Without it the package only lacks its offline copy.
  }
}

async function launch(): Promise<void> {
  if (location.protocol === "file:") {
    throw new Error("Browsers do not run this from a file. Put its folder on a web server, or its zip in an LMS.");
  }
  const { address = "", lesson } = frame.dataset;
  const url = new URL(address, location.href);
  const attempt = lesson ? Attempt.begin() : undefined;
  relay();
  if (lesson) {
    const file = await fetchText(lesson);
    url.searchParams.set("lesson", new URL(lesson, location.href).href);
    url.hash = await pack({ ...(attempt ? await follow(attempt) : {}), lesson: file });
  }
  frame.src = url.href;
  // An LMS decides for itself who may open its files.
  if (!attempt) await keepOffline(["index.html", ...(lesson ? [lesson] : [])]);
}

launch().catch(({ message }: Error) => {
  frame.replaceWith(Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
});
