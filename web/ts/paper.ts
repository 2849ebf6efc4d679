/** Gives a frame, while its page is printed, the height that it has asked for. A frame cannot grow by itself. */
export function growsOnPaper(frame: HTMLElement): (height: number) => void {
  let wanted = 0;
  let before = "";
  addEventListener("beforeprint", () => {
    before = frame.style.cssText;
    if (wanted > 0) Object.assign(frame.style, { height: `${wanted}px`, minHeight: "0", maxHeight: "none" });
  });
  addEventListener("afterprint", () => {
    frame.style.cssText = before;
  });
  return (height) => {
    wanted = height;
  };
}
