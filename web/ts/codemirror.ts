/** The parts of CodeMirror that assist.js uses. It is loaded later, and must share these with the editor. */

export { indentUnit, syntaxTree } from "@codemirror/language";
export {
  Annotation,
  CharCategory,
  codePointAt,
  codePointSize,
  combineConfig,
  EditorSelection,
  Facet,
  fromCodePoint,
  MapMode,
  Prec,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
  Text,
  Transaction,
} from "@codemirror/state";
export {
  Decoration,
  Direction,
  EditorView,
  getTooltip,
  hoverTooltip,
  keymap,
  logException,
  showTooltip,
  ViewPlugin,
  WidgetType,
} from "@codemirror/view";
