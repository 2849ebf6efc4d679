/** Completion and field help in the editor. The core knows what to offer. */

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  moveCompletionSelection,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type Command, EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";

interface Suggestion {
  label: string;
  text: string;
  help: string;
}

type Ask = (place: number, isPointer: boolean) => Promise<Suggestion[]>;

const WORD = /[\w./-]*/;

/** Until Ctrl-Space has gone into the list, Enter and the arrows belong to the text. */
const inList =
  (command: Command): Command =>
  (view) =>
    selectedCompletion(view.state) !== null && command(view);

const enterList: Command = (view) => moveCompletionSelection(true)(view) || startCompletion(view);

const KEYS = keymap.of([
  { key: "Ctrl-Space", run: enterList },
  { mac: "Alt-Escape", run: enterList },
  { key: "Escape", run: closeCompletion },
  { key: "ArrowDown", run: inList(moveCompletionSelection(true)) },
  { key: "ArrowUp", run: inList(moveCompletionSelection(false)) },
  { key: "Enter", run: inList(acceptCompletion) },
]);

const THEME = EditorView.theme({
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "var(--code)", maxHeight: "9.5em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    color: "var(--sheet)",
    background: "var(--accent)",
  },
  "@media (pointer: fine)": {
    ".cm-tooltip-autocomplete::after": {
      content: '"Click one, or press Ctrl-Space"',
      display: "block",
      padding: "2px 8px",
      color: "var(--muted)",
      font: "12px var(--sans)",
    },
  },
  ".cm-tooltip.cm-completionInfo, .field-help": {
    padding: "6px 10px",
    maxWidth: "340px",
    font: "14px/1.4 var(--sans)",
  },
});

async function complete(ask: Ask, context: CompletionContext): Promise<CompletionResult | null> {
  const from = context.matchBefore(WORD)?.from ?? context.pos;
  const isInWord = /\S/.test(context.state.sliceDoc(context.pos, context.pos + 1).replace(/[,}\]]/, ""));
  if (!context.explicit && (isInWord || (from === context.pos && !context.matchBefore(/: /)))) return null;
  const found = await ask(context.pos, false);
  return { from, filter: false, options: found.map(({ label, text, help }) => ({ label, apply: text, info: help })) };
}

async function explain(ask: Ask, view: EditorView, place: number): Promise<Tooltip | null> {
  const word = view.state.wordAt(place);
  if (!word || view.state.sliceDoc(word.to, word.to + 1) !== ":") return null;
  const [found] = await ask(word.to, true);
  if (!found) return null;
  const dom = Object.assign(document.createElement("div"), { className: "field-help", textContent: found.help });
  return { pos: word.from, end: word.to, create: () => ({ dom }) };
}

export function assistance(ask: Ask): Extension {
  const override = [(context: CompletionContext) => complete(ask, context)];
  return [
    autocompletion({ override, defaultKeymap: false, selectOnOpen: false, icons: false, interactionDelay: 0 }),
    hoverTooltip((view, place) => explain(ask, view, place), { hoverTime: 500, hideOnChange: true }),
    Prec.highest(KEYS),
    THEME,
  ];
}
