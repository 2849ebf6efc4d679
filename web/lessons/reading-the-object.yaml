format: 3
title: Reading the Endpoints
text: |
  The result pane shows the Endpoints of the Service `shop`, with numbered notes. They list each pod's address, and the
  ports on the pods.
  
  Point at a line to read what it means. Select it to see which of your lines it came from.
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
  - The listing shows only the first address. Click the `...` under it.
  - Each address has a `targetRef` that names its pod. This one is `shop-b`.
  solution: [answer: shop-b]
  wrong:
  - [{answer: shop-a}]
  - [{answer: south}]
  done: "`targetRef` is the way back from an IP to a pod."
- text: A client connects to port 81 of the Service. On which port does the pod receive it?
  goal: {answers: ["9000", 9000/TCP]}
  hints:
  - Port 81 is named `admin`. Find that name under `ports` in the Endpoints. Its number is `9000`.
  solution: [answer: "9000"]
  wrong:
  - [{answer: '81'}]
  - [{answer: '8080'}]
  done: Endpoints list the pods' ports. They never show the Service's own ports, 80 and 81.
- text: The pods now serve HTTP on port 3000, and clients still call port 80. Change the Service to fit.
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
  - "Change `targetPort: 8080` to `targetPort: 3000`, and leave `port` as it is."
  solution:
  - {replace: "targetPort: 8080", with: "targetPort: 3000"}
  wrong:
  - [{replace: "port: 80\n    targetPort: 8080", with: "port: 3000"}]
  - [{replace: "port: 80\n    targetPort: 8080", with: "port: 3000\n    targetPort: 3000"}]
  - [{replace: 'targetPort: 9000', with: 'targetPort: 3000'}, {replace: 'targetPort: 8080', with: 'targetPort: 9000'}]
  done: The Endpoints now list port 3000. Clients did not have to change.
