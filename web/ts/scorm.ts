/** One attempt at a lesson, as a SCORM 1.2 runtime keeps it. */
import type { Mark, Report } from "./messages";

interface Runtime {
  LMSInitialize(none: ""): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(none: ""): string;
  LMSFinish(none: ""): string;
}

/** What SCORM 1.2 has every LMS keep of `cmi.suspend_data`. */
export const MOST_SUSPENDED = 4096;

const OBJECTIVES: Record<Mark, string> = {
  open: "incomplete",
  done: "passed",
  shown: "completed",
  solved: "browsed",
  skipped: "completed",
};

/** The LMS puts it in a window around this one, or around the one that opened it. */
function findRuntime(scope: Window | null): Runtime | undefined {
  if (!scope) return undefined;
  try {
    if ("API" in scope && scope.API) return scope.API as Runtime;
  } catch {
    // That window is another site's, but the next may not be.
  }
  return findRuntime(scope.parent === scope ? scope.opener : scope.parent);
}

export class Attempt {
  private readonly began = Date.now();
  private isFinished = false;
  private isComplete: boolean;
  private best: number;

  /** Nothing outside an LMS. */
  static begin(): Attempt | undefined {
    const runtime = findRuntime(window);
    return runtime && String(runtime.LMSInitialize("")) === "true" ? new Attempt(runtime) : undefined;
  }

  private constructor(private readonly runtime: Runtime) {
    this.isComplete = ["completed", "passed"].includes(runtime.LMSGetValue("cmi.core.lesson_status"));
    this.best = Number(runtime.LMSGetValue("cmi.core.score.raw")) || 0;
    this.commit({
      "cmi.core.exit": "suspend",
      ...(this.isComplete ? {} : { "cmi.core.lesson_status": "incomplete" }),
    });
  }

  get suspended(): string {
    return this.runtime.LMSGetValue("cmi.suspend_data");
  }

  suspend(data: string): void {
    this.commit({ "cmi.suspend_data": data });
  }

  /** To start over takes away no completion, of the lesson or of a step, nor the best score. */
  report({ steps, score }: Report): void {
    const met = steps.filter((mark) => mark !== "open").length;
    this.isComplete ||= met === steps.length;
    this.best = Math.max(this.best, score);
    const known = Number(this.runtime.LMSGetValue("cmi.objectives._count"));
    const objective = (mark: Mark, place: number) => [
      [`cmi.objectives.${place}.id`, `step-${place + 1}`],
      [`cmi.objectives.${place}.status`, OBJECTIVES[mark]],
    ];
    const objectives = steps.flatMap((mark, place) => (mark === "open" && place < known ? [] : objective(mark, place)));
    this.commit({
      "cmi.core.lesson_location": `${met}/${steps.length}`,
      "cmi.core.lesson_status": this.isComplete ? "completed" : "incomplete",
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(this.best),
      ...Object.fromEntries(objectives),
    });
  }

  finish(): void {
    if (this.isFinished) return;
    this.commit({});
    this.isFinished = true;
    this.runtime.LMSFinish("");
  }

  /** At once, since browsers often stop what a closing page sends. */
  private commit(values: Record<string, string>): void {
    if (this.isFinished) return;
    const time = new Date(Date.now() - this.began).toISOString().slice(11, 19);
    for (const [element, value] of Object.entries({ ...values, "cmi.core.session_time": time })) {
      this.runtime.LMSSetValue(element, value);
    }
    this.runtime.LMSCommit("");
  }
}
