/** Repositories of any size, for the benchmark. Each is a map from paths to texts. */

export type Tree = Record<string, string>;

const service = (name: string): string =>
  `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\nspec:\n  selector:\n    app: ${name}\n  ports:\n  - port: 80\n    targetPort: http\n`;

const deployment = (name: string): string =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n  replicas: 3\n  selector:\n    matchLabels:\n      app: ${name}\n` +
  `  template:\n    metadata:\n      labels:\n        app: ${name}\n    spec:\n      containers:\n      - name: main\n` +
  "        image: example.test/app:1\n        ports:\n        - name: http\n          containerPort: 8080\n";

const repeated = (count: number, part: (n: number) => Tree): Tree =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => Object.entries(part(n))).flat());

/** Half are charts, and half are overlays with a base. */
export const units = (count: number): Tree =>
  repeated(count / 2, (n) => ({
    [`charts/${n}/Chart.yaml`]: `apiVersion: v2\nname: app-${n}\nversion: 1.0.0\n`,
    [`charts/${n}/templates/service.yaml`]: service("{{ .Chart.Name }}"),
    [`charts/${n}/templates/deployment.yaml`]: deployment("{{ .Chart.Name }}"),
    [`bases/${n}/kustomization.yaml`]: "resources: [service.yaml, deployment.yaml]\n",
    [`bases/${n}/service.yaml`]: service(`app-${n}`),
    [`bases/${n}/deployment.yaml`]: deployment(`app-${n}`),
    [`overlays/${n}/kustomization.yaml`]: `namespace: prod\nresources: [../../bases/${n}]\n`,
  }));

/** Half of the files go to one cluster, and the others are alternatives of each other. */
export const plainFiles = (count: number): Tree =>
  repeated(count / 4, (n) => ({
    [`services/${n}.yaml`]: service(`app-${n}`),
    [`workloads/${n}.yaml`]: deployment(`app-${n}`),
    [`examples/${n}/services/web.yaml`]: service("web"),
    [`examples/${n}/workloads/web.yaml`]: deployment("web"),
  }));
