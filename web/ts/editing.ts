/** The editor's keys, undo history and marks. The first screen shows none of them, so they load just after it. */
import {
  history,
  historyKeymap,
  indentLess,
  indentMore,
  insertNewlineKeepIndent,
  isolateHistory,
  standardKeymap,
} from "@codemirror/commands";
import { lintGutter } from "@codemirror/lint";
import { keymap } from "@codemirror/view";

export { undo } from "@codemirror/commands";
export { setDiagnostics } from "@codemirror/lint";

/** Makes a change one step of the undo history, by itself. */
export const alone = isolateHistory.of("full");

export const extension = [
  lintGutter(),
  history(),
  // Tab is left to move the focus.
  keymap.of([
    { key: "Enter", run: insertNewlineKeepIndent },
    { key: "Mod-]", run: indentMore },
    { key: "Mod-[", run: indentLess },
    ...standardKeymap,
    ...historyKeymap,
  ]),
];
