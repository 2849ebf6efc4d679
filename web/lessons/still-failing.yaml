format: 2
title: The endpoints are fine, and it still fails
text: |
  Endpoints say that a pod is selected and ready. They do not say that it listens, or that a client may reach it.

  Each Service here has its endpoint, and the pod `client` cannot reach it. Run each command in the **Console**, and
  follow the link under the reply to the hop where it stops.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: web
  spec:
    selector:
      app: web
    ports:
    - name: http
      port: 8080
      targetPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    labels:
      app: web
  spec:
    containers:
    - name: web
      image: example.test/web:1
      ports:
      - containerPort: 8080
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: stats
  spec:
    selector:
      app: stats
    ports:
    - name: http
      port: 80
      targetPort: 9102
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: stats-1
    labels:
      app: stats
  spec:
    containers:
    - name: stats
      image: example.test/stats:1
      args:
      - --listen=127.0.0.1:9102
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: api
  spec:
    selector:
      app: api
    ports:
    - name: http
      port: 80
      targetPort: 3000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: api-1
    labels:
      app: api
  spec:
    containers:
    - name: api
      image: example.test/api:1
      ports:
      - containerPort: 3000
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: api
  spec:
    podSelector:
      matchLabels:
        app: api
    ingress:
    - from:
      - podSelector:
          matchLabels:
            role: client
      ports:
      - port: 80
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: client
    labels:
      role: client
  spec:
    containers:
    - name: client
      image: example.test/client:1
files:
  lockdown.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      name: lockdown
    spec:
      podSelector:
        matchLabels:
          role: client
      policyTypes:
      - Egress
      egress:
      - to:
        - podSelector: {}
  allow-dns.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      name: allow-dns
    spec:
      podSelector:
        matchLabels:
          role: client
      policyTypes:
      - Egress
      egress:
      - to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: kube-system
        ports:
        - port: 53
          protocol: UDP
        - port: 53
          protocol: TCP
steps:
- text: "`kubectl exec client -- curl web` times out. Make it work, without a port in the address."
  service: web
  goal:
    ports: [8080]
    requests:
    - {to: "web:80", from: pod/client, otherwise: A request to `web` on port 80 does not arrive.}
  hints:
  - Which port does `curl` dial, and which does the Service have?
  solution:
  - {replace: "    port: 8080", with: "    port: 80"}
  done: A cluster IP answers only on the Service's own ports, and Endpoints never show those.
- text: "`kubectl exec client -- curl stats` is refused at once. Mend it."
  service: stats
  goal:
    ports: [9102]
    requests:
    - {to: "stats:80", from: pod/client, otherwise: A request to `stats` on port 80 does not arrive.}
    fields:
    - of: pod/stats-1
      path: .spec.containers[0].args[0]
      oneOf: ["--listen=0.0.0.0:9102", "--listen=:9102", "--listen=[::]:9102"]
      otherwise: The program must listen on port 9102 of every address of its pod.
  hints:
  - The request reaches the pod's IP. On which address does the program listen?
  solution:
  - {replace: "127.0.0.1:9102", with: "0.0.0.0:9102"}
  done: A program on loopback hears only its own pod. With no readiness probe, nothing noticed.
- text: "`kubectl exec client -- curl api` times out. Let `client` in, and keep other pods out."
  service: api
  goal:
    ports: [3000]
    requests:
    - {to: "api:80", from: pod/client, otherwise: A request from `client` to `api` does not arrive.}
    - {to: "api:80", from: pod/web-1, outcome: dropped, otherwise: "`web-1` can reach `api` too."}
  hints:
  - The policy is judged after kube-proxy has swapped the Service's port for the pod's.
  solution:
  - {replace: "    - port: 80\n", with: "    - port: 3000\n"}
  done: A NetworkPolicy names the pod's port. It counts only where the network plugin enforces it.
- text: |
    Run `kubectl apply -f lockdown.yaml`. It lets `client` talk to every pod in its namespace, and to nothing else.
    Then try `kubectl exec client -- curl web` again.
  service: web
  goal:
    requests:
    - {to: "web:80", from: pod/client, outcome: fails, otherwise: "`client` still reaches `web`."}
    fields:
    - {of: networkpolicy/lockdown, path: .metadata.name, is: lockdown}
  solution: [run: kubectl apply -f lockdown.yaml]
  done: "`web-1` is allowed, but the name cannot be looked up: the cluster's DNS runs in another namespace."
- text: Keep the lockdown, and make `kubectl exec client -- curl web` work again.
  service: web
  goal:
    requests:
    - {to: "web:80", from: pod/client, otherwise: A request from `client` to `web` does not arrive.}
    - {to: "192.0.2.1:443", from: pod/client, outcome: dropped, otherwise: "`client` can reach the outside again."}
  hints:
  - Policies add up. Read the lesson's other file.
  solution: [run: kubectl apply -f allow-dns.yaml]
  done: Whatever restricts egress has to allow DNS as well.
