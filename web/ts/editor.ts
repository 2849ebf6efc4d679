/** CodeMirror, which owns the text. It lives in a shadow root, where its styles survive a strict CSP. */
import {
  history,
  historyKeymap,
  indentLess,
  indentMore,
  insertNewlineKeepIndent,
  invertedEffects,
  isolateHistory,
  redo,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { theme } from "./editor-theme";
import { type Opened, readFiles } from "./files";
import { highlight } from "./highlight";
import { replacesMost } from "./replacing";
import { reveal } from "./reveal";

interface Position {
  line: number;
  column: number;
}

interface Fix {
  title: string;
  edits: { start: Position; end: Position; text: string }[];
}

interface Finding extends Position {
  severity: Diagnostic["severity"];
  message: string;
  end: Position;
  fix: Fix | null;
}

/** As web/src/state/work.rs reads it. */
interface Change {
  revision: number;
  /** How many steps can now be undone. */
  depth: number;
  cause: "typed" | "edited" | "replaced" | "undone" | "redone";
}

type Happening = "change" | "cursor" | "replaced" | "files" | "error";
type Listener = (event: Happening, detail: number | string | Opened | Change) => void;

/** A step of the reader's work that leaves the text alone. It has a place in the one history all the same. */
const step = StateEffect.define();
const STEPS = invertedEffects.of(({ effects }) => effects.filter((effect) => effect.is(step)));
const setLit = StateEffect.define<DecorationSet>();
const lit = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, change) => change.effects.find((effect) => effect.is(setLit))?.value ?? lines.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});
/** Tab is left to move the focus. */
const KEYS = keymap.of([
  { key: "Enter", run: insertNewlineKeepIndent },
  { key: "Mod-]", run: indentMore },
  { key: "Mod-[", run: indentLess },
  ...standardKeymap,
  ...historyKeymap,
]);
const LIT_LINE = Decoration.line({ class: "lit" });
const MOST_LIT = 500;
const DOUBLE_TAP_MS = 500;
/** Two lines, in pixels. */
const MARGIN = 40;

/** CodeMirror calls Enter plain `input`. */
const isByKey = (change: Transaction): boolean =>
  /^(input$|input\.type|delete)/.test(change.annotation(Transaction.userEvent) ?? "");

function causeOf(update: ViewUpdate): Change["cause"] | undefined {
  const did = (event: string) => update.transactions.some((transaction) => transaction.isUserEvent(event));
  if (did("undo")) return "undone";
  if (did("redo")) return "redone";
  if (!update.docChanged) return undefined;
  if (replacesMost(update)) return "replaced";
  return update.transactions.some(isByKey) ? "typed" : "edited";
}

export class Editor {
  /** Counts changes, so that findings are never applied to another text than theirs. */
  revision = 0;
  private readonly host = document.createElement("div");
  private readonly view = new EditorView({ parent: this.host.attachShadow({ mode: "open" }) });
  private listener: Listener = () => {};
  private hasFindings = false;
  private fixedAt = -Infinity;
  private readonly later: Extension[] = [];

  constructor() {
    this.host.className = "editor-host";
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    const drop = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (this.view.state.readOnly) return;
      readFiles([...(event.dataTransfer?.files ?? [])]).then(
        (opened) => this.listener("files", opened),
        (error: Error) => this.listener("error", error.message),
      );
    };
    addEventListener("drop", drop, { capture: true });
  }

  listen(listener: Listener): void {
    this.listener = listener;
  }

  attach(parent: HTMLElement): void {
    parent.append(this.host);
    this.view.setRoot(this.host.shadowRoot as ShadowRoot);
  }

  /** Adds what `load` gives, once the reader first turns to the editor. */
  extendOnUse(load: () => Promise<Extension>): void {
    const used = new Promise((resolve) => {
      for (const event of ["focusin", "pointermove"]) this.host.addEventListener(event, resolve, { once: true });
    });
    const extend = (extension: Extension): void => {
      this.later.push(extension);
      this.view.dispatch({ effects: StateEffect.appendConfig.of(extension) });
    };
    // The editor works without it.
    used.then(load).then(extend, () => {});
  }

  text(): string {
    return this.view.state.doc.toString();
  }

  /** Another document, with an undo history of its own. */
  open(doc: string, isReadOnly: boolean): number {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history({ minDepth: Infinity }),
      STEPS,
      KEYS,
      placeholder("Paste a Service, its Pods or Deployment, and any request that fails. Or drop files here."),
      highlight,
      lit,
      theme,
      [...this.later],
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of({ "aria-label": "Your manifests", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        const cause = causeOf(update);
        if (replacesMost(update)) this.listener("replaced", update.startState.doc.toString());
        if (update.docChanged) this.revision++;
        if (cause) this.listener("change", { revision: this.revision, depth: undoDepth(update.state), cause });
        else if (update.selectionSet)
          this.listener("cursor", update.state.doc.lineAt(update.state.selection.main.head).number);
      }),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
    this.view.scrollDOM.scrollTop = 0;
    return ++this.revision;
  }

  /** An edit like any other, which can be undone. If it is of new work, it counts as a paste over the text. */
  replace(insert: string, isNewWork: boolean): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    const userEvent = isNewWork ? "input.paste" : "edit";
    this.view.dispatch({ changes, userEvent, annotations: isolateHistory.of("full") });
    if (isNewWork) this.view.scrollDOM.scrollTop = 0;
  }

  /** Adds steps to the history until it is this deep. */
  deepen(depth: number): void {
    if (this.view.state.readOnly) return;
    for (let own = undoDepth(this.view.state); own < depth; own++) {
      this.view.dispatch({ effects: step.of(null), annotations: isolateHistory.of("full") });
    }
  }

  /** Adds lines after a blank one, as one step for undo, and brings them into view. */
  append(lines: string): void {
    const { doc } = this.view.state;
    const gap = doc.line(doc.lines).length > 0 ? "\n\n" : "\n";
    const insert = doc.length > 0 ? gap + lines : lines;
    this.view.dispatch({ changes: { from: doc.length, insert }, annotations: isolateHistory.of("full") });
    this.scrollTo(doc.lines + 1);
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** `revision` is that of the text that the findings are about. */
  showFindings(findings: Finding[], revision: number): void {
    if (revision !== this.revision) return;
    if (findings.length === 0 && !this.hasFindings) return;
    this.hasFindings = findings.length > 0;
    const diagnostics = findings.flatMap(({ severity, message, fix, ...place }): Diagnostic[] => {
      // What a command made has no line.
      if (place.line === 0) return [];
      const actions =
        fix && !this.view.state.readOnly ? [{ name: fix.title, apply: () => this.applyFix(fix, revision) }] : [];
      return [{ from: this.offset(place), to: this.offset(place.end), severity, message, actions }];
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** `revision` is that of the text that the fix was made for. */
  applyFix({ edits }: Fix, revision: number): void {
    if (revision !== this.revision) return;
    const isTouched = !matchMedia("(pointer: fine)").matches;
    // Not every phone counts taps as it counts clicks.
    if (isTouched && performance.now() - this.fixedAt < DOUBLE_TAP_MS) return;
    this.fixedAt = performance.now();
    const changes = edits.map(({ start, end, text }) => ({
      from: this.offset(start),
      to: this.offset(end),
      insert: text,
    }));
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.scrollTo(edits[0]?.start.line ?? 1);
    // So that undo works at once. On a phone it would only raise the keyboard.
    if (!isTouched) this.view.focus();
  }

  /** Lights these ranges of lines, and brings the first into view. */
  light(ranges: [number, number][]): void {
    const { doc } = this.view.state;
    const numbers = new Set<number>();
    for (const [first, last] of ranges) {
      for (let line = first; line <= Math.min(last, doc.lines) && numbers.size < MOST_LIT; line++) numbers.add(line);
    }
    if (numbers.size === 0 && this.view.state.field(lit, false)?.size === 0) return;
    const lines = [...numbers].map((line) => LIT_LINE.range(doc.line(line).from));
    this.view.dispatch({ effects: setLit.of(Decoration.set(lines, true)) });
    if (ranges[0]) this.show(ranges[0][0]);
  }

  private offset({ line, column }: Position): number {
    const { doc } = this.view.state;
    if (line > doc.lines) return doc.length;
    return Math.min(doc.line(line).from + column - 1, doc.line(line).to);
  }

  /** Scrolls the page too, if the editor is out of sight there. */
  private show(line: number): void {
    this.scrollTo(line);
    if (!this.host.offsetParent) return;
    const { top, bottom } = this.view.lineBlockAt(this.offset({ line, column: 1 }));
    const start = this.view.documentTop;
    reveal(this.host, { top: start + top - MARGIN, bottom: start + bottom + MARGIN });
  }

  /** Only the editor scrolls, never the page around it or a host's. */
  scrollTo(line: number): void {
    const { top, bottom } = this.view.lineBlockAt(this.offset({ line, column: 1 }));
    const scroller = this.view.scrollDOM;
    if (top < scroller.scrollTop || bottom + 30 > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }
}
