/** Inputs of any size, in shapes that tempt a program into more than linear time. */
type Labels = Record<string, string>;

const WEB = { app: "web" };
const times = <T>(n: number, make: (i: number) => T): T[] => Array.from({ length: n }, (_, i) => make(i));
const documents = (objects: object[]): string => objects.map((object) => JSON.stringify(object)).join("\n---\n");

function service(name: string, selector: Labels, ports: object[] = [{ port: 80 }]): object {
  return { apiVersion: "v1", kind: "Service", metadata: { name }, spec: { selector, ports } };
}

const podSpec = (ports: object[] = []): object => ({ containers: [{ name: "main", image: "app", ports }] });

function pod(name: string, labels: Labels, spec = podSpec()): object {
  return { apiVersion: "v1", kind: "Pod", metadata: { name, labels }, spec };
}

function deployment(replicas: number): object {
  const spec = { replicas, selector: { matchLabels: WEB }, template: { metadata: { labels: WEB }, spec: podSpec() } };
  return { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec };
}

function ports(n: number, target: (i: number) => string | number): string {
  const offered = times(n, (i) => ({ name: `p${i}`, port: i + 1, targetPort: target(i) }));
  const declared = times(n, (i) => ({ name: `t${i}`, containerPort: i + 1 }));
  return documents([service("web", WEB, offered), pod("web", WEB, podSpec(declared))]);
}

function commonLabels(n: number): string {
  const services = times(n, (i) => service(`s${i}`, { app: "web", tier: "db" }));
  const pods = times(n, (i) => pod(`p${i}`, i % 2 ? { app: "web", tier: "front" } : { app: "api", tier: "db" }));
  return documents([...services, ...pods]);
}

function oneLine(n: number): string {
  const pods = times(n, (i) => pod(`p${i}`, WEB, { ...podSpec(), hostnme: "a" }));
  return documents([{ apiVersion: "v1", kind: "List", items: [service("web", WEB), ...pods] }]);
}

const servicesTimesPods = (services: number, pods: number): string =>
  documents([...times(services, (i) => service(`s${i}`, WEB)), deployment(pods)]);
const tinyDocuments = (n: number): string => documents(times(n, () => ({ a: 1 })));

function deletion(n: number): string {
  const step = { text: "Delete them.", goal: { terminating: n }, solution: [{ run: "kubectl delete pod -l app=web" }] };
  return JSON.stringify({ format: 1, title: "Deletion", manifests: servicesTimesPods(1, n), steps: [step] });
}

function routes(n: number): string {
  const apiVersion = "gateway.networking.k8s.io/v1";
  const spec = { gatewayClassName: "any", listeners: [{ name: "http", port: 80, protocol: "HTTP" }] };
  const route = (i: number): object => ({
    apiVersion,
    kind: "HTTPRoute",
    metadata: { name: `r${i}` },
    spec: { parentRefs: [{ name: "edge" }], rules: [{ backendRefs: [{ name: `s${i}`, port: 80 }] }] },
  });
  const behind = times(n, (i) => [service(`s${i}`, { app: `a${i}` }), pod(`p${i}`, { app: `a${i}` }), route(i)]);
  return documents([{ apiVersion, kind: "Gateway", metadata: { name: "edge" }, spec }, ...behind.flat()]);
}

export const SHAPES: Record<string, { size: number; text(n: number): string; words?: string[] }> = {
  routes: { size: 300, text: routes },
  "routes-traced": { size: 300, text: routes, words: ["trace", "http://a.test/", "--from", "outside", "-f"] },
  "delete-by-label": { size: 2000, text: deletion, words: ["lesson", "check"] },
  "named-ports": { size: 1000, text: (n) => ports(n, (i) => `t${i}`) },
  "named-ports-missing": { size: 1000, text: (n) => ports(n, (i) => `u${i}`) },
  "undeclared-ports": { size: 1000, text: (n) => ports(n, (i) => 30_000 + i) },
  "common-labels": { size: 1000, text: commonLabels },
  "one-line": { size: 1000, text: oneLine },
  "services-times-pods": { size: 4, text: (n) => servicesTimesPods(n, 5000) },
  "tiny-documents": { size: 5000, text: tinyDocuments },
};

export const PAST_LIMITS: Record<string, () => string> = {
  "100 Services on 50,000 pods": () => servicesTimesPods(100, 50_000),
  "30 MB of tiny documents": () => tinyDocuments(2_500_000),
};
