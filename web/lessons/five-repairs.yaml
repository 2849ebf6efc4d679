format: 2
title: Five Services to repair
text: |
  Each of these Services has no endpoints, and each for another reason. Try to find the cause yourself before you open the findings.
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
- text: Repair `cart`.
  service: cart
  goal: {ready: 1, includes: [cart-1]}
  hints:
  - Read the selector letter by letter.
  solution:
  - {replace: "app: Cart", with: "app: cart"}
  done: Labels are case-sensitive.
- text: Repair `search`.
  service: search
  goal: {ready: 1, includes: [search-1]}
  hints:
  - A pod needs every label of the selector.
  solution:
  - {replace: "    track: stable\n", with: ""}
  done: Each entry of a selector narrows it. Extra labels on a pod do no harm.
- text: Repair `news`. This time the labels are right.
  service: news
  goal: {ready: 1, includes: [news-1], ports: [8080]}
  hints:
  - Which port does the Service target, and which does the pod declare?
  solution:
  - {replace: "targetPort: http", with: "targetPort: web"}
  done: A named `targetPort` must be the name of a container's port.
- text: Repair `pay`.
  service: pay
  goal: {ready: 1, includes: [pay-1]}
  hints:
  - Look at `metadata` on both sides.
  solution:
  - {replace: "namespace: staging", with: "namespace: prod"}
  done: A selector never leaves its namespace.
- text: Repair `stats`, which speaks UDP. Labels, namespace and port name are all right.
  service: stats
  goal:
    includes: [stats-1]
    ports: [8125]
    fields:
    - {of: service/stats, path: ".spec.ports[*].protocol", is: UDP, otherwise: The Service must carry UDP.}
  hints:
  - What is the protocol of a port that names none?
  solution:
  - {replace: "containerPort: 8125\n", with: "containerPort: 8125\n      protocol: UDP\n"}
  done: A named port must match in protocol as well, and the default is TCP.
