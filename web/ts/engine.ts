/** Sends the page's requests to the core: in a worker where there may be one, else on this thread. */
import { asset } from "./assets";
import { whileBusy } from "./busy";
import { type Answer, type Question, type Request, Session } from "./session";

interface TextSource {
  revision: number;
  text(): string;
}

/** Quicker work is left to finish, since a new worker has to read the whole text again. */
const CANCEL_AFTER_MS = 1000;

export class Engine {
  private send: ((request: Request) => void) | undefined;
  private readonly queue: { question: Question; settle(answer: Answer | undefined): void }[] = [];
  private current: { request: Request; settle(answer: Answer | undefined): void } | undefined;
  private worker: Worker | undefined;
  /** The worker has its wasm, so that time spent now is spent on work. */
  private isLoaded = false;
  private isOverdue = false;
  private overdueTimer = 0;
  private sentRevision = -1;

  constructor(private readonly source: TextSource) {}

  /** Resolves to nothing if a later view made this one needless. */
  view(query: unknown): Promise<unknown> {
    const waiting = this.queue.findIndex((entry) => entry.question.kind === "view");
    if (waiting >= 0) this.queue.splice(waiting, 1)[0]?.settle(undefined);
    const answer = this.ask({ kind: "view", query });
    this.cancelIfOutdated();
    return answer;
  }

  run(query: unknown, job: unknown): Promise<unknown> {
    return this.ask({ kind: "run", query, job });
  }

  teach(ask: unknown): Promise<unknown> {
    return this.ask({ kind: "teach", ask });
  }

  /** Nobody waits for this, so it never shows the page as busy. */
  assist(place: number, isPointer: boolean): Promise<unknown> {
    return this.enqueue({ kind: "assist", place, isPointer });
  }

  private ask(question: Question): Promise<unknown> {
    return whileBusy(this.enqueue(question));
  }

  private enqueue(question: Question): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const settle = (answer: Answer | undefined) =>
        answer?.error ? reject(new Error(answer.error)) : resolve(answer?.value);
      this.queue.push({ question, settle });
      this.start();
      this.next();
    });
  }

  /** Begins to load the engine, if no request has yet. */
  start(): void {
    if (this.send) return;
    try {
      const worker = new Worker(asset("worker.js"), { type: "module" });
      this.worker = worker;
      worker.onmessage = ({ data }: MessageEvent<Answer | "loaded">) => {
        if (data !== "loaded") return this.finish(data);
        this.isLoaded = true;
        this.watchTime();
      };
      worker.onerror = () => {
        worker.terminate();
        this.worker = undefined;
        this.startOnMainThread();
      };
      this.send = (request) => worker.postMessage(request);
    } catch {
      this.startOnMainThread();
    }
  }

  private startOnMainThread(): void {
    const session = new Session();
    // The timeout lets the keystroke paint first.
    this.send = (request) => setTimeout(async () => this.finish(await session.answer(request)));
    if (this.current) this.send({ ...this.current.request, text: this.source.text() });
  }

  private next(): void {
    const entry = this.current ? undefined : this.queue.shift();
    if (!entry) return;
    const text = this.sentRevision === this.source.revision ? undefined : this.source.text();
    this.sentRevision = this.source.revision;
    this.current = { request: { text, ...entry.question }, settle: entry.settle };
    this.watchTime();
    this.send?.(this.current.request);
  }

  private watchTime(): void {
    if (!this.current || !this.isLoaded) return;
    this.overdueTimer = window.setTimeout(() => {
      this.isOverdue = true;
      this.cancelIfOutdated();
    }, CANCEL_AFTER_MS);
  }

  /** Ends a slow view of a text that has been edited since. Only ending its worker can stop running wasm. */
  private cancelIfOutdated(): void {
    const isOutdated = this.sentRevision !== this.source.revision && this.queue.length > 0;
    if (!this.worker || !this.isOverdue || !isOutdated || this.current?.request.kind !== "view") return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.send = undefined;
    this.isLoaded = false;
    this.sentRevision = -1;
    this.start();
    this.finish(undefined);
  }

  private finish(answer: Answer | undefined): void {
    clearTimeout(this.overdueTimer);
    this.isOverdue = false;
    // After a fault the session starts afresh, without the text.
    if (answer?.error) this.sentRevision = -1;
    this.current?.settle(answer);
    this.current = undefined;
    this.next();
  }
}
