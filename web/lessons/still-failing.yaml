format: 3
title: The endpoints are fine, and it still fails
text: |
  Endpoints say that a pod is selected and ready. They do not say that its program listens, or that a client may call it.
  
  Each Service here has an endpoint, but the pod `client` cannot reach it. The link under each reply in the **Console**
  shows where the request stopped.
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
- text: Run `kubectl exec client -- curl web`. It times out. Fix the manifests, so that this very command works.
  service: web
  goal:
    ran: kubectl exec client -- curl web
    ports: [8080]
    requests:
    - {to: "web:80", from: pod/client, otherwise: A request to `web` on port 80 does not arrive.}
  hints:
  - "`curl` calls port 80. Which port does the Service have?"
  - "Change the Service's `port: 8080` to `port: 80`."
  solution:
  - run: kubectl exec client -- curl web
  - {replace: "    port: 8080", with: "    port: 80"}
  wrong:
  - [{replace: 'targetPort: 8080', with: 'targetPort: 80'}, {run: kubectl exec client -- curl web}]
  - [{replace: "port: 8080\n    targetPort: 8080", with: "port: 80"}, {run: "kubectl exec client -- curl web"}]
  - [{replace: "  - name: http\n", with: "  - {name: plain, port: 80, targetPort: 8080}\n  - name: http\n"}]
  done: A cluster IP answers only on the Service's own ports, and Endpoints never show those.
- text: Run `kubectl exec client -- curl stats`. It is refused at once. Fix the manifests.
  service: stats
  goal:
    ran: kubectl exec client -- curl stats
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
  - Change `127.0.0.1` to `0.0.0.0`, which means every address of the pod.
  solution:
  - run: kubectl exec client -- curl stats
  - {replace: "127.0.0.1:9102", with: "0.0.0.0:9102"}
  wrong:
  - [{replace: 127.0.0.1, with: localhost}, {run: kubectl exec client -- curl stats}]
  - [{replace: 127.0.0.1, with: 127.0.0.}, {run: kubectl exec client -- curl stats}]
  - [{replace: '127.0.0.1:9102', with: '0.0.0.0:9999'}, {run: kubectl exec client -- curl stats}]
  - [{replace: 'targetPort: 9102', with: 'targetPort: 80'}, {run: kubectl exec client -- curl stats}]
  - [{replace: '127.0.0.1:9102', with: ':9102'}]
  done: |
    Only the pod itself can reach 127.0.0.1. A real cluster refuses to change the `args` of a running pod. There you would
    delete the pod and create it again.
- text: Run `kubectl exec client -- curl api`. It times out. Fix the manifests, so that `client` gets in and other pods do not.
  service: api
  goal:
    ran: kubectl exec client -- curl api
    ports: [3000]
    requests:
    - {to: "api:80", from: pod/client, otherwise: A request from `client` to `api` does not arrive.}
    - {to: "api:80", from: pod/web-1, outcome: dropped, otherwise: "`web-1` can reach `api` too."}
  hints:
  - A NetworkPolicy sees the pod's port, and not the Service's.
  - "In the NetworkPolicy, change `port: 80` to `port: 3000`."
  solution:
  - run: kubectl exec client -- curl api
  - {replace: "    - port: 80\n", with: "    - port: 3000\n"}
  wrong:
  - [{run: kubectl delete networkpolicy api}, {run: kubectl exec client -- curl api}]
  - [{replace: 'targetPort: 3000', with: 'targetPort: 80'}, {run: kubectl exec client -- curl api}]
  - [{replace: "    ports:\n    - port: 80\n", with: ""}]
  done: kube-proxy changes the port first. So a NetworkPolicy must name the pod's port.
- text: |
    Run `kubectl apply -f lockdown.yaml`. It lets `client` talk to every pod in its namespace, and to nothing else.
    Then try `kubectl exec client -- curl web` again.
  service: web
  goal:
    ran: kubectl exec client -- curl web
    requests:
    - {to: "web:80", from: pod/client, outcome: fails, otherwise: "`client` still reaches `web`."}
    fields:
    - {of: networkpolicy/lockdown, path: .metadata.name, is: lockdown}
  solution: [run: kubectl apply -f lockdown.yaml, run: kubectl exec client -- curl web]
  wrong:
  - [{run: kubectl delete pod web-1}, {run: kubectl exec client -- curl web}]
  - [{run: kubectl apply -f allow-dns.yaml}, {run: kubectl exec client -- curl web}]
  - [{run: kubectl create -f lockdown.yaml}]
  done: "`client` may call `web-1`, but it cannot look up the name `web`. The cluster's DNS runs in another namespace."
- text: Keep the lockdown, and make `kubectl exec client -- curl web` work again.
  service: web
  goal:
    requests:
    - {to: "web:80", from: pod/client, otherwise: A request from `client` to `web` does not arrive.}
    - {to: "192.0.2.1:443", from: pod/client, outcome: dropped, otherwise: "`client` can reach the outside again."}
  hints:
  - Policies add up, so a second one can allow DNS. Run `kubectl apply -f allow-dns.yaml`.
  solution: [run: kubectl apply -f allow-dns.yaml]
  wrong:
  - [{run: kubectl delete networkpolicy lockdown}]
  - [{run: kubectl label pod client role-}]
  - [{run: 'kubectl patch netpol lockdown -p ''{"spec":{"egress":[{}]}}'''}]
  - [{append: '{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: dns}, spec: {podSelector: {matchLabels: {role: client}}, egress: [{ports: [{port: 53}]}]}}'}]
  done: A policy that limits egress must also allow DNS.
