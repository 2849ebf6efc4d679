/** The Endpoints Playground engine, without its page, for browsers and Node. */
import init, { checkLesson as check, Manifests, questionText } from "./endpoints-wasm.js";

export interface Options {
  /** The release to behave as. The default is 1.37. */
  kubernetes?: "1.37" | "1.34" | "1.23";
  /** What findings call the text. */
  file?: string;
  /** For `kubectl`, unless the command names one. The default is `default`. */
  namespace?: string;
}

/** Both count from 1, the column in UTF-16 units as JavaScript does. */
export interface Position {
  line: number;
  column: number;
}

export interface Place {
  file: string;
  line: number;
  endLine: number;
}

export interface Fix {
  title: string;
  file: string;
  edits: { start: Position; end: Position; text: string }[];
}

export interface Finding extends Position {
  code: string;
  severity: "error" | "warning" | "info";
  message: string;
  file: string;
  end: Position;
  related: { file: string; line: number; message: string }[];
  fix: Fix | null;
  /** `namespace/name` of the Service that it concerns. */
  service: string | null;
  /** A kubectl command that prints what the text leaves out, or mends an object that was only printed. */
  command: string | null;
}

export interface Service {
  namespace: string;
  name: string;
  summary: string;
  /** The selected pods, then a few nearest misses. */
  pods: { name: string; verdict: "ready" | "not-ready" | "excluded"; reason: string; file: string; line: number }[];
}

/** As `kubectl get -o json` gives it. */
export interface KubernetesObject {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace: string; [field: string]: unknown };
  [field: string]: unknown;
}

/** The one thing to say first. All of its texts are plain. */
export interface Answer {
  kind: "cause" | "likely" | "no-fault" | "cannot-tell";
  /** The cause and its evidence. */
  message: string;
  /** The lines that show it, the most telling first. */
  lines: Place[];
  /** What to do, in words. */
  remedy: string | null;
  /** One line for a shell. */
  next: string | null;
  /** Add `$ `, `next` and its output to the text, and analyze it again. */
  wantsOutput: boolean;
  /** What was tried and seen, as it was understood; `null` for manifests alone. */
  question: string | null;
  questionLine: Place | null;
  ruledOut: string[];
  fix: Fix | null;
  /** The finding that the answer rests on. */
  finding: Finding | null;
  /** `namespace/name` of the Service that it concerns. */
  service: string | null;
  /** How the text was read, in one line; `null` for plain manifests. */
  reading: string | null;
}

export interface AnalyzeOptions extends Options {
  /** The command or URL of a request that went wrong. It needs `saw`. Its lines are in the file `<question>`. */
  tried?: string;
  /** What came of it, such as `Connection refused`. */
  saw?: string;
  /** Where it was tried. */
  from?: "pod" | "node" | "laptop";
}

export interface Analysis {
  /** `null` where nothing was asked and nothing is wrong. */
  answer: Answer | null;
  findings: Finding[];
  services: Service[];
  endpoints: KubernetesObject[];
  endpointSlices: KubernetesObject[];
}

export interface ResolveOptions extends Options {
  /** The default is `A`. */
  type?: "A" | "AAAA" | "SRV" | "CNAME";
}

export interface Resolution {
  /** The full name that the search path made of it. */
  name: string;
  /** `UNKNOWN` where the manifests cannot tell, as for a name outside the cluster. */
  status: "NOERROR" | "NXDOMAIN" | "UNKNOWN";
  /** Such as `A 10.96.0.1` or `SRV 80 web.default.svc.cluster.local`. */
  answers: string[];
  reason: string;
}

export interface Output {
  stdout: string;
  stderr: string;
  /** 0; 1 if something was not found; 2 for a command that is wrong or not supported. */
  exitCode: number;
}

const wasm = new URL("./endpoints-wasm_bg.wasm", import.meta.url);
// In a variable, so that a bundler for browsers leaves it alone.
const nodeFiles = "node:fs/promises";
await init({ module_or_path: wasm.protocol === "file:" ? await (await import(nodeFiles)).readFile(wasm) : wasm });

/** Throws for what would otherwise be read as no option at all, or as `[object Object]`. */
function checkOptions(options: unknown): void {
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new TypeError('the options must be given as an object, such as { kubernetes: "1.23" }');
  }
  for (const name of ["kubernetes", "file", "namespace", "type", "from", "node", "protocol", "tried", "saw"]) {
    const value = (options as Record<string, unknown>)[name] ?? "";
    // The number 1.23 can only mean that release.
    const isRelease = name === "kubernetes" && typeof value === "number";
    if (typeof value !== "string" && !isRelease) throw new TypeError(`the option ${name} must be given as a string`);
  }
}

function questionOf(options: AnalyzeOptions): string | undefined {
  checkOptions(options);
  const { tried, saw, from } = options;
  if ((tried ?? saw ?? from ?? null) === null) return undefined;
  if (!tried || typeof saw !== "string") throw new TypeError("a question needs both of the options tried and saw");
  return questionText(tried, saw, from);
}

function withManifests<Result>(
  text: string,
  options: Options,
  use: (manifests: Manifests) => Result,
  question?: string,
): Result {
  if (typeof text !== "string") throw new TypeError("the manifests must be given as a string");
  checkOptions(options);
  const manifests = new Manifests(options.file ?? "", text, options.kubernetes?.toString(), question);
  try {
    return use(manifests);
  } finally {
    manifests.free();
  }
}

/** What Kubernetes would make of the manifests. Bad YAML gives findings; only bad arguments throw. */
export function analyze(text: string, options: AnalyzeOptions = {}): Analysis {
  const read = (manifests: Manifests): Analysis => {
    const all = (kind: string): KubernetesObject[] =>
      JSON.parse((manifests.kubectl(`get ${kind} -A -o json`, "default") as Output).stdout).items;
    const report = manifests.report() as Pick<Analysis, "answer" | "findings" | "services">;
    return { ...report, endpoints: all("endpoints"), endpointSlices: all("endpointslices") };
  };
  return withManifests(text, options, read, questionOf(options));
}

/** What the cluster's DNS answers a pod in `options.namespace`. */
export function resolve(text: string, name: string, options: ResolveOptions = {}): Resolution {
  if (typeof name !== "string") throw new TypeError("the name must be given as a string");
  return withManifests(
    text,
    options,
    (manifests) => manifests.resolve(name, options.type ?? "A", options.namespace ?? "default") as Resolution,
  );
}

/** Runs `get` or `describe`, such as `kubectl get ep -o yaml`, on the cluster that the manifests make. */
export function kubectl(text: string, command: string, options: Options = {}): Output {
  if (typeof command !== "string") throw new TypeError("the command must be given as a string");
  return withManifests(
    text,
    options,
    (manifests) => manifests.kubectl(command, options.namespace ?? "default") as Output,
  );
}

export interface TraceOptions extends Options {
  /** `pod/NAME`; `outside`; or by default `pod`, which is any pod without labels. */
  from?: string;
  /** Where `pod` runs, or `outside` arrives. */
  node?: string;
  protocol?: "TCP" | "UDP" | "SCTP";
  /** The default is GET. */
  method?: string;
  /** Each as `Name: value`. */
  headers?: string[];
}

export interface Trace {
  client: string;
  hops: {
    name: string;
    verdict: "pass" | "fail" | "partial" | "unknown";
    reason: string;
    lines: Place[];
  }[];
  outcome: "forwarded" | "direct" | "refused" | "dropped" | "unresolved" | "redirected" | "unknown";
  summary: string;
  /** Each `ip:port` that the request can reach. */
  backends: string[];
  /** The backends whose pods probably refuse, since they declare or probe only other ports. */
  likelyRefused: string[];
  /** Where `outcome` is unknown only for want of a policy's rules or the client's address, the likely one. */
  presumed: Trace["outcome"] | null;
  sticky: boolean;
  keepsClientIP: boolean;
  /** What an Ingress controller or a Gateway answers to most such requests. It is 200 where a pod gets them. */
  status: number | null;
  /** Where a redirect leads. */
  location: string | null;
}

/** Follows a request to `HOST:PORT` or a URL, hop by hop. Nothing is really sent. */
export function trace(text: string, target: string, options: TraceOptions = {}): Trace {
  if (typeof target !== "string") throw new TypeError("the target must be given as a string");
  return withManifests(text, options, (manifests) => {
    const { from, node, protocol, namespace } = options;
    return manifests.trace({ target, from, node, protocol, namespace }) as Trace;
  });
}

export interface LessonCheck {
  /** `null` if the file cannot be read as a lesson. */
  title: string | null;
  steps: number;
  /** Fewer than `steps` after a fault, or from the first step whose withheld solution was taken out. */
  provenSteps: number;
  /** Empty if the lesson is sound. */
  faults: { line: number; message: string }[];
}

/** Checks a lesson file as `endpoints lesson check` does. A bad lesson gives faults; only a bad argument throws. */
export function checkLesson(text: string): LessonCheck {
  if (typeof text !== "string") throw new TypeError("the lesson must be given as a string");
  return check(text) as LessonCheck;
}
