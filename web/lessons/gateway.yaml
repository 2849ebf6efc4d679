format: 3
title: Gateways and routes
text: |
  Gateway API is the successor of Ingress. It splits the job in two. A **Gateway** opens a port, and belongs to those who
  run the cluster. An **HTTPRoute** holds the rules, and belongs to those who write the application.
kubernetes: "1.37"
manifests: |
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    name: edge
  spec:
    gatewayClassName: standard
    listeners:
    - name: http
      protocol: HTTP
      port: 80
  ---
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    name: shop
  spec:
    rules:
    - backendRefs:
      - name: shop
        port: 80
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: shop
  spec:
    selector:
      app: shop
    ports:
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: shop
    template:
      metadata:
        labels:
          app: shop
      spec:
        containers:
        - name: shop
          image: example.test/shop:1
          ports:
          - containerPort: 8080
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: shop-next
  spec:
    selector:
      app: shop-next
    ports:
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop-next
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: shop-next
    template:
      metadata:
        labels:
          app: shop-next
      spec:
        containers:
        - name: shop-next
          image: example.test/shop-next:1
          ports:
          - containerPort: 8080
addons: [gateway]
steps:
- text: Run `kubectl get gateway` to see its address. Then run `curl 172.19.0.183`. Which status number do you get?
  goal: {answers: ["404", 404 Not Found]}
  hints:
  - The reply starts with the number. It is `404`.
  solution: [run: kubectl get gateway, run: curl 172.19.0.183, answer: "404"]
  wrong: [[answer: "200"]]
  done: The Gateway listens, but no route is attached to it.
- text: A route names its Gateway under `parentRefs`. Attach the route `shop` to the Gateway `edge`.
  goal:
    requests:
    - {to: "http://172.19.0.183/", from: outside, otherwise: A request to the Gateway does not reach a pod yet.}
  hints:
  - |
    In the HTTPRoute, add these lines just above `rules:`.

    ```
      parentRefs:
      - name: edge
    ```
  solution:
  - {replace: "  rules:\n", with: "  parentRefs:\n  - name: edge\n  rules:\n"}
  wrong: [[{replace: "  rules:\n", with: "  parentRefs:\n  - name: shop\n  rules:\n"}]]
  done: The route chose the Gateway, and the Gateway accepted it. Requests now reach the `shop` pods.
- text: A new version runs behind the Service `shop-next`. Add it to `backendRefs`, so that both versions get requests.
  goal:
    requests:
    - {to: "http://172.19.0.183/", from: outside, backends: 3, otherwise: Requests must reach the pods of both Services.}
  hints:
  - "Below the first backend, add `- name: shop-next`, and under it `port: 80`. Line them up with the first."
  solution:
  - {replace: "      port: 80\n---\napiVersion: v1", with: "      port: 80\n    - name: shop-next\n      port: 80\n---\napiVersion: v1"}
  wrong: [[{replace: "    - name: shop\n", with: "    - name: shop-next\n"}]]
  done: Each Service gets half of the requests. With a `weight` on each backend, you can choose other shares.
