/** `<endpoints-playground>`: the playground in a frame, so that it and its host cannot disturb each other. */
import { fetchText } from "./files";
import { pack, unpack } from "./link";
import { LESSON_COMPLETE, LESSON_PROGRESS, PRINT_HEIGHT, type Report } from "./messages";
import { growsOnPaper } from "./paper";

const HOME = new URL(".", (document.currentScript as HTMLScriptElement).src);
const PARAMETERS = /^(example|panes|readonly|theme|service|kubernetes|view|lesson|predict|addons|note-\d+)$/;
const SHIPPED_LESSON = /^[\w-]+$/;

function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return text.trim() ? `${lines.map((line) => line.slice(margin)).join("\n")}\n` : "";
}

class EndpointsPlayground extends HTMLElement {
  private readonly frame = document.createElement("iframe");
  private readonly setPrintHeight = growsOnPaper(this.frame);
  private readonly fallback = document.createElement("slot");
  private readonly root = this.attachShadow({ mode: "open" });
  private readonly observer = new IntersectionObserver((entries) => this.loadIfSeen(entries), { rootMargin: "200px" });

  connectedCallback(): void {
    this.style.display ||= "block";
    this.fallback.style.display = "";
    this.root.replaceChildren(this.fallback);
    addEventListener("message", this.receive);
    this.observer.observe(this);
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.receive);
    this.observer.disconnect();
  }

  private async loadIfSeen(entries: IntersectionObserverEntry[]): Promise<void> {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    this.observer.disconnect();
    try {
      Object.assign(this.frame, { src: await this.address(), title: this.title || "Endpoints Playground" });
      this.frame.allow = "clipboard-write";
      // The plain YAML stays until the frame says that it is there.
      Object.assign(this.frame.style, { display: "block", width: "100%", height: "1px", border: "0" });
      this.root.prepend(this.frame);
    } catch (error) {
      const textContent = `Endpoints Playground: ${(error as Error).message}`;
      this.root.append(Object.assign(document.createElement("p"), { textContent }));
    }
  }

  /** The host fetches the author's files, so they need no CORS header, and hands them over in the fragment. */
  private async address(): Promise<string> {
    const url = new URL("?embed", HOME);
    for (const { name, value } of this.attributes) if (PARAMETERS.test(name)) url.searchParams.set(name, value);
    const [source, lesson] = [this.getAttribute("src"), this.getAttribute("lesson")];
    if (lesson && !SHIPPED_LESSON.test(lesson)) {
      url.searchParams.set("lesson", new URL(lesson, document.baseURI).href);
      url.hash = await pack({ lesson: await fetchText(lesson) });
    } else {
      const inline = this.querySelector("pre code") ?? this.querySelector("pre") ?? this;
      const text = source ? await fetchText(source) : dedent(inline.textContent ?? "");
      const actions = this.getAttribute("actions");
      // A link that names no release is an old one, and means 1.34.
      if (text) url.hash = await pack({ kubernetes: "default", ...(actions ? await unpack(actions) : {}), text });
    }
    return url.href;
  }

  private readonly receive = ({ source, origin, data }: MessageEvent): void => {
    if (source !== this.frame.contentWindow || (origin !== HOME.origin && origin !== "null")) return;
    if (data?.type === "endpoints-playground:height" && Number.isFinite(data.height)) {
      this.frame.style.height = `${data.height}px`;
      this.fallback.style.display = "none";
      // These bind only where the host gives the element a height of its own.
      Object.assign(this.frame.style, { minHeight: "100%", maxHeight: "100%" });
    } else if (data?.type === PRINT_HEIGHT && Number.isFinite(data.height)) {
      this.setPrintHeight(data.height);
    } else if (data?.type === LESSON_PROGRESS || data?.type === LESSON_COMPLETE) {
      const { type, ...detail } = data as Report;
      this.dispatchEvent(new CustomEvent(type.replace("endpoints-playground:", ""), { detail, bubbles: true }));
    }
  };
}

// A site that navigates without reloading may run this script again.
if (!customElements.get("endpoints-playground")) customElements.define("endpoints-playground", EndpointsPlayground);
