/** Quicker work shows no sign of it. */
const PATIENCE_MS = 250;
let slow = 0;

function count(change: number): void {
  slow += change;
  document.documentElement.classList.toggle("busy", slow > 0);
}

/** The page says "Working…" while this takes long. */
export async function whileBusy<Value>(work: Promise<Value>): Promise<Value> {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    count(1);
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (isSlow) count(-1);
  }
}
