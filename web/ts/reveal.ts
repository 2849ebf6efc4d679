/** Brings an element, or a stretch of it, into view by the least scrolling. `scrollIntoView` would move a host's page. */
export function reveal(
  element: Element,
  stretch: { top: number; bottom: number } = element.getBoundingClientRect(),
): void {
  let { top, bottom } = stretch;
  for (let around = element.parentElement; around; around = around.parentElement) {
    const frame =
      around === document.documentElement ? { top: 0, bottom: innerHeight } : around.getBoundingClientRect();
    const before = around.scrollTop;
    // Of something too tall, the start is shown.
    around.scrollTop += Math.min(top - frame.top, Math.max(0, bottom - frame.bottom));
    top -= around.scrollTop - before;
    bottom = Math.min(bottom - (around.scrollTop - before), frame.bottom);
  }
}
