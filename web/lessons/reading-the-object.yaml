format: 2
title: Reading the object
text: |
  Endpoints hold **subsets**. A subset is a list of addresses and the ports that all of them serve.

  Point at any line of the result to read what it means. Select it to see where it came from.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: shop
  spec:
    selector:
      app: shop
    ports:
    - name: http
      port: 80
      targetPort: 8080
    - name: admin
      port: 81
      targetPort: 9000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: shop-a
    labels:
      app: shop
  spec:
    nodeName: north
    containers:
    - name: shop
      image: example.test/shop:1
  status:
    phase: Running
    podIP: 10.244.1.5
    conditions:
    - type: Ready
      status: "True"
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: shop-b
    labels:
      app: shop
  spec:
    nodeName: south
    containers:
    - name: shop
      image: example.test/shop:1
  status:
    phase: Running
    podIP: 10.244.2.8
    conditions:
    - type: Ready
      status: "True"
steps:
- text: A log shows errors from `10.244.2.8`. Which pod has that address?
  goal: {answers: [shop-b, pod/shop-b]}
  hints:
  - The listing folds all but the first address. Click the `...` under it.
  - Each address has a `targetRef` that names its pod.
  solution: [answer: shop-b]
  done: "`targetRef` is the way back from an IP to a pod."
- text: A client connects to port 81 of the Service. On which port does the pod receive it?
  goal: {answers: ["9000", 9000/TCP]}
  hints:
  - Port 81 is named `admin`. Find that name under `ports` in the Endpoints.
  solution: [answer: "9000"]
  done: Endpoints list the pods' ports. The Service's own, 80 and 81, appear nowhere in them.
- text: The pods now serve HTTP on 3000. Change the Service so that the Endpoints say so, while clients keep using port 80.
  goal:
    ready: 2
    ports: [3000, 9000]
    fields:
    - of: service/shop
      path: .spec.ports[?(@.name=="http")].port
      is: "80"
      otherwise: Clients must still find `http` on port 80.
    - of: endpoints/shop
      path: .subsets[*].ports[?(@.name=="http")].port
      is: "3000"
      otherwise: The Endpoints must list `http` on port 3000.
  hints:
  - Change `targetPort` and leave `port` alone.
  solution:
  - {replace: "targetPort: 8080", with: "targetPort: 3000"}
  done: One subset still covers both pods, because both have the same ports.
