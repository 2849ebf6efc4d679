/** Tells an edit of a text from its replacement by another. */
import type { ViewUpdate } from "@codemirror/view";

/** Typing over fewer characters than this is an edit, however short the text. */
const FEW = 20;

export function replacesMost({ changes, startState, transactions }: ViewUpdate): boolean {
  const did = (event: string) => transactions.some((transaction) => transaction.isUserEvent(event));
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  const isByReader =
    did("input.paste") || did("undo") || did("redo") || ((did("input") || did("delete")) && removed > FEW);
  return isByReader && removed > startState.doc.length / 2;
}
