/** The script of a package's own page. It shows the playground in a frame, and reports to an LMS if there is one. */
import { fetchText } from "./files";
import { pack, unpack } from "./link";
import { LESSON_PROGRESS, SAVED } from "./messages";
import { Attempt, MOST_SUSPENDED } from "./scorm";

const frame = document.querySelector("iframe") as HTMLIFrameElement;

/** The learner's text and actions too, if there is room for them. */
async function suspension(saved: { step: number; marks?: string[] }): Promise<string> {
  const whole = await pack(saved).catch(() => undefined);
  return whole && whole.length <= MOST_SUSPENDED ? whole : pack({ step: saved.step, marks: saved.marks });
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

async function launch(): Promise<void> {
  if (location.protocol === "file:") {
    throw new Error("Browsers do not run this from a file. Put its folder on a web server, or its zip in an LMS.");
  }
  const { address = "", lesson } = frame.dataset;
  const url = new URL(address, location.href);
  if (lesson) {
    const [file, attempt] = [await fetchText(lesson), Attempt.begin()];
    url.searchParams.set("lesson", new URL(lesson, location.href).href);
    url.hash = await pack({ ...(attempt ? await follow(attempt) : {}), lesson: file });
  }
  frame.src = url.href;
}

launch().catch(({ message }: Error) => {
  frame.replaceWith(Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
});
