/** What web/src/host.rs posts about a lesson. */

export const LESSON_PROGRESS = "endpoints-playground:lesson-progress";
export const LESSON_COMPLETE = "endpoints-playground:lesson-complete";
export const PRINT_HEIGHT = "endpoints-playground:print-height";
export const SAVED = "endpoints-playground:saved";

export type Mark = "open" | "done" | "shown" | "solved" | "skipped";

export interface Report {
  type: typeof LESSON_PROGRESS | typeof LESSON_COMPLETE;
  lesson: string;
  title: string;
  steps: Mark[];
  /** The numbers of the steps that were solved for the learner. */
  solved: number[];
  score: number;
}
