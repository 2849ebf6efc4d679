format: 3
title: Write a Service
text: |
  In real projects, you write each object in a file. Such a text is called a **manifest**. A line `---` separates two
  objects.
  
  The editor offers field names as you type. Point at a field to read what it means.
kubernetes: "1.37"
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cart
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: cart
    template:
      metadata:
        labels:
          app: cart
      spec:
        containers:
        - name: cart
          image: example.test/cart:1
          ports:
          - containerPort: 3000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: client
  spec:
    containers:
    - name: client
      image: example.test/client:1
steps:
- text: A Service finds its pods by their **labels**. Which label do the `cart` pods have? Answer as `key=value`.
  goal: {answers: [app=cart, "app: cart", "app:cart"]}
  hints:
  - Look in the manifests under `template`, then `labels`. Or run `kubectl get pods --show-labels`.
  - The label is `app=cart`.
  solution: [answer: app=cart]
  wrong: [[answer: cart], [answer: name=cart]]
  done: The Service will name this label in its **selector**.
- text: |
    At the end of the manifests, add `---` and a Service named `cart`. It must select those pods, and send its port 80
    to their port 3000.
  service: cart
  goal:
    ready: 2
    requests:
    - {to: "cart:80", from: pod/client, otherwise: A request to `cart` on port 80 does not reach the pods yet.}
  hints:
  - |
    Start with these lines:

    ```
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: cart
    ```
  - |
    Then add these. The spaces at the start of each line matter.

    ```
    spec:
      selector:
        app: cart
      ports:
      - port: 80
        targetPort: 3000
    ```
  solution:
  - append: |
      apiVersion: v1
      kind: Service
      metadata:
        name: cart
      spec:
        selector:
          app: cart
        ports:
        - port: 80
          targetPort: 3000
  wrong:
  - [append: "{apiVersion: v1, kind: Service, metadata: {name: cart}, spec: {selector: {app: cart}, ports: [{port: 80}]}}"]
  - [append: "{apiVersion: v1, kind: Service, metadata: {name: cart}, spec: {ports: [{port: 80, targetPort: 3000}]}}"]
  done: That is a whole Service. It has a name, a selector and a port.
- text: Try it in the **Console** with `kubectl exec client -- curl cart`.
  service: cart
  goal: {ran: kubectl exec client -- curl cart}
  solution: [run: kubectl exec client -- curl cart]
  wrong: [[run: kubectl get service cart]]
  done: The Service never mentions the Deployment. Only the label ties the two together.
