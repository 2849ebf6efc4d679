format: 3
title: Five Services to fix
text: |
  Each of these Services has no endpoints, and each for a different reason. Fix them in the manifests. Try to find the
  cause yourself before you open the findings.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: cart
  spec:
    selector:
      app: Cart
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cart-1
    labels:
      app: cart
  spec:
    containers:
    - name: cart
      image: example.test/cart:1
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: search
  spec:
    selector:
      app: search
      track: stable
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: search-1
    labels:
      app: search
  spec:
    containers:
    - name: search
      image: example.test/search:1
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: news
  spec:
    selector:
      app: news
    ports:
    - name: http
      port: 80
      targetPort: http
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: news-1
    labels:
      app: news
  spec:
    containers:
    - name: news
      image: example.test/news:1
      ports:
      - name: web
        containerPort: 8080
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: pay
    namespace: staging
  spec:
    selector:
      app: pay
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: pay-1
    namespace: prod
    labels:
      app: pay
  spec:
    containers:
    - name: pay
      image: example.test/pay:1
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: stats
  spec:
    selector:
      app: stats
    ports:
    - name: push
      port: 8125
      targetPort: push
      protocol: UDP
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
      ports:
      - name: push
        containerPort: 8125
steps:
- text: Fix the Service `cart`.
  service: cart
  goal: {ready: 1, includes: [cart-1]}
  hints:
  - Read the selector letter by letter.
  - "Change `app: Cart` to `app: cart`."
  solution:
  - {replace: "app: Cart", with: "app: cart"}
  wrong:
  - [{replace: 'app: Cart', with: 'app: search'}]
  done: In a label, `C` and `c` are different letters.
- text: Fix the Service `search`.
  service: search
  goal: {ready: 1, includes: [search-1]}
  hints:
  - A pod needs every label of the selector.
  - "Remove the line `track: stable` from the selector."
  solution:
  - {replace: "    track: stable\n", with: ""}
  wrong:
  - [{replace: "app: search\n    track: stable", with: "app: news"}]
  done: A pod must have every label of the selector. It may have more.
- text: Fix the Service `news`. This time the labels are right.
  service: news
  goal: {ready: 1, includes: [news-1], ports: [8080]}
  hints:
  - Which port does the Service target, and which does the pod declare?
  - "Change `targetPort: http` to `targetPort: web`."
  solution:
  - {replace: "targetPort: http", with: "targetPort: web"}
  wrong:
  - [{replace: 'targetPort: http', with: 'targetPort: 80'}]
  done: A `targetPort` may be a name. The pod must then have a port with that name.
- text: Fix the Service `pay`.
  service: pay
  goal: {ready: 1, includes: [pay-1]}
  hints:
  - Compare the `namespace` of the Service with that of the pod.
  - "Change `namespace: staging` to `namespace: prod`."
  solution:
  - {replace: "namespace: staging", with: "namespace: prod"}
  wrong:
  - [{replace: "  namespace: staging\n", with: ""}]
  done: A Service selects only pods in its own namespace.
- text: Fix the Service `stats`, which uses UDP. Its labels, namespace and port name are right.
  service: stats
  goal:
    includes: [stats-1]
    ports: [8125]
    fields:
    - {of: service/stats, path: ".spec.ports[*].protocol", is: UDP, otherwise: The Service must carry UDP.}
  hints:
  - A port that names no protocol is TCP.
  - "Add `protocol: UDP` under `containerPort: 8125`."
  solution:
  - {replace: "containerPort: 8125\n", with: "containerPort: 8125\n      protocol: UDP\n"}
  wrong:
  - [{replace: "    protocol: UDP\n", with: ""}]
  - [{replace: 'targetPort: push', with: 'targetPort: 80'}]
  done: |
    A named port must have the same protocol too. A real cluster refuses to change the ports of a running pod. There you
    would delete the pod and create it again.
