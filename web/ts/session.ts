/** One workspace of the core, answering requests in order. */
import { loadWasm } from "./assets";

export type Question =
  { kind: "view"; query: unknown } | { kind: "run"; query: unknown; job: unknown } | { kind: "teach"; ask: unknown };

/** `text` is there only when it changed. */
export type Request = Question & { text: string | undefined };

/** The lean engine answers with nothing when a request needs the whole one. */
export type Stem = "workspace" | "whole";

export interface Answer {
  value?: unknown;
  error?: string;
}

interface Workspace {
  setText(text: string): void;
  isBroken(): boolean;
  view(query: unknown): unknown;
  run(query: unknown, job: unknown): unknown;
}

type Module = { Workspace: new () => Workspace; teach(ask: unknown): unknown };

export class Session {
  private module: Promise<Module | Error>;
  private workspace: Workspace | undefined;
  private text = "";
  /** The last readable text and its query, so that the whole engine shows the same stale result as the lean one. */
  private good: { text: string; query: unknown } | undefined;

  constructor(private stem: Stem) {
    this.module = this.load();
  }

  private load(): Promise<Module | Error> {
    return loadWasm<Module>(this.stem).catch((error: Error) => error);
  }

  async loaded(): Promise<void> {
    await this.module;
  }

  async answer(request: Request): Promise<Answer> {
    this.text = request.text ?? this.text;
    const answer = await this.ask(request);
    if (answer.error || answer.value !== undefined || this.stem === "whole") return answer;
    this.stem = "whole";
    this.module = this.load();
    this.workspace = undefined;
    return this.ask(request);
  }

  private async ask(request: Request): Promise<Answer> {
    const module = await this.module;
    if (module instanceof Error) {
      this.module = this.load();
      return { error: `The engine could not load (${module.message}). Check the connection and reload.` };
    }
    try {
      const isNew = !this.workspace;
      this.workspace ??= new module.Workspace();
      if (isNew && this.good && this.good.text !== this.text) {
        this.workspace.setText(this.good.text);
        this.workspace.view(this.good.query);
      }
      if (isNew || request.text !== undefined) this.workspace.setText(this.text);
      if (request.kind === "teach") return { value: module.teach(request.ask) };
      const { query } = request;
      const value = request.kind === "view" ? this.workspace.view(query) : this.workspace.run(query, request.job);
      if (value !== undefined && !this.workspace.isBroken()) this.good = { text: this.text, query };
      return { value };
    } catch (error) {
      this.good = undefined;
      this.workspace = undefined;
      return { error: `The engine failed on this input (${String(error)}).` };
    }
  }
}
