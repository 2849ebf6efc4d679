/** The part of the module built from ../src/lib.rs that index.ts uses. */
export default function init(options: { module_or_path: URL | Uint8Array }): Promise<unknown>;

export function checkLesson(text: string): unknown;

export function questionText(tried: string, saw: string, from?: string): string;

export class Manifests {
  constructor(name: string, text: string, version?: string, question?: string);
  report(): unknown;
  resolve(name: string, recordType: string, namespace: string): unknown;
  trace(request: object): unknown;
  kubectl(command: string, namespace: string): unknown;
  free(): void;
}
