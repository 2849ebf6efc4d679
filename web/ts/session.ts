/** One workspace of the core, answering requests in order. */
import { loadWasm } from "./assets";

export type Question =
  | { kind: "view"; query: unknown }
  | { kind: "run"; query: unknown; job: unknown }
  | { kind: "teach"; ask: unknown }
  | { kind: "assist"; place: number; isPointer: boolean };

/** `text` is there only when it changed. */
export type Request = Question & { text: string | undefined };

export interface Answer {
  value?: unknown;
  error?: string;
}

interface Workspace {
  setText(utf8: Uint8Array): void;
  view(query: unknown): unknown;
  run(query: unknown, job: unknown): unknown;
  assist(place: number, isPointer: boolean): unknown;
}

type Module = { Workspace: new () => Workspace; teach(ask: unknown): unknown };

const load = (): Promise<Module | Error> => loadWasm<Module>("workspace").catch((error: Error) => error);

export class Session {
  private module = load();
  private workspace: Workspace | undefined;

  async loaded(): Promise<void> {
    await this.module;
  }

  /** After an error, the next request must bring the text again. */
  async answer(request: Request): Promise<Answer> {
    const module = await this.module;
    if (module instanceof Error) {
      this.module = load();
      return { error: `The engine could not load (${module.message}). Check the connection and reload.` };
    }
    try {
      this.workspace ??= new module.Workspace();
      if (request.text !== undefined) this.workspace.setText(new TextEncoder().encode(request.text));
      switch (request.kind) {
        case "view":
          return { value: this.workspace.view(request.query) };
        case "run":
          return { value: this.workspace.run(request.query, request.job) };
        case "assist":
          return { value: this.workspace.assist(request.place, request.isPointer) };
        case "teach":
          return { value: module.teach(request.ask) };
      }
    } catch (error) {
      this.workspace = undefined;
      return { error: `The engine failed on this input (${String(error)}).` };
    }
  }
}
