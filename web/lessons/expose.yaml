format: 3
title: Make a Service with one command
text: |
  Three pods of the Deployment `shop` listen on port 8080. Clients want to call them on port 80, the usual port for HTTP.
  
  A Service has two port numbers. Clients call its `port`. It sends their requests on to the pods' `targetPort`.
kubernetes: "1.37"
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop
  spec:
    replicas: 3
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
  kind: Pod
  metadata:
    name: client
  spec:
    containers:
    - name: client
      image: example.test/client:1
steps:
- text: In the **Console**, run `kubectl expose deployment shop --port=80 --target-port=8080`.
  goal:
    requests:
    - {to: "shop:80", from: pod/client, backends: 3, otherwise: "A request to `shop` on port 80 does not reach the pods. To try again, first run `kubectl delete service shop`."}
  solution: [run: kubectl expose deployment shop --port=80 --target-port=8080]
  wrong: [[run: kubectl expose deployment shop --port=80], [run: kubectl expose deployment shop]]
  done: The Service exists. The result pane lists the pods' addresses, which are called its **endpoints**.
- text: Run `kubectl get service shop`. Which `TYPE` does it show?
  goal: {answer: ClusterIP}
  hints:
  - Look under `TYPE`, and type that word as your answer. It is `ClusterIP`.
  solution: [run: kubectl get service shop, answer: ClusterIP]
  wrong: [[answer: NodePort], [answer: shop]]
  done: This is the default type. The Service has a cluster IP, which DNS gives out for the name `shop`.
- text: Call it six times with `for i in 1 2 3 4 5 6; do kubectl exec client -- curl shop; done`.
  goal: {ran: kubectl exec client -- curl shop}
  solution: [run: "for i in 1 2 3 4 5 6; do kubectl exec client -- curl shop; done"]
  wrong: [[run: kubectl exec client -- curl shop:8080]]
  done: Different pods answered. For each new connection, kube-proxy picks one of them at random.
- text: Now call the pods' port on the Service. Run `kubectl exec client -- curl shop:8080`.
  goal: {ran: kubectl exec client -- curl shop:8080}
  solution: [{run: kubectl exec client -- curl shop:8080, fails: true}]
  wrong: [[run: kubectl exec client -- curl shop]]
  done: It timed out. A Service answers only on its `port`, and never on its `targetPort`.
