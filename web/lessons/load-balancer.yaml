format: 3
title: One address for clients outside
text: |
  With a node port, clients must know the address of a node, and that node may fail. A Service of type `LoadBalancer`
  asks for one address in front of all nodes.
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
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: example.test/web:1
          ports:
          - containerPort: 8080
steps:
- text: "In the manifests, add `type: LoadBalancer` under the Service's `spec`. Then run `kubectl get service web`."
  goal:
    ran: kubectl get service
    fields:
    - {of: service/web, path: .spec.type, is: LoadBalancer, otherwise: The Service is not of type `LoadBalancer` yet.}
  hints:
  - "Add the line `type: LoadBalancer` just above `selector:`, with the same two spaces before it."
  solution:
  - {replace: "spec:\n  selector:", with: "spec:\n  type: LoadBalancer\n  selector:"}
  - run: kubectl get service web
  wrong: [[run: kubectl get service web], [{replace: "spec:\n  selector:", with: "spec:\n  type: NodePort\n  selector:"}, run: kubectl get service web]]
  done: "`EXTERNAL-IP` is `<pending>`. Kubernetes only asks for a load balancer. Something else must provide one."
- text: A cloud provides one. On a laptop, a tool does. Run `minikube tunnel`.
  goal:
    fields:
    - {of: service/web, path: ".status.loadBalancer.ingress[*].ip", not: "", otherwise: The Service has no external address yet.}
  solution: [run: minikube tunnel]
  wrong: [[run: wait 60]]
  done: The Service now has an external address. This tool also opens the Service's port on `localhost`.
- text: The console's own prompt is outside the cluster. Run `curl localhost` there.
  goal: {ran: curl localhost}
  solution: [run: curl localhost]
  wrong: [[run: curl web]]
  done: A pod answered. The Service still has its cluster IP and a node port too, because each type adds to the one before.
