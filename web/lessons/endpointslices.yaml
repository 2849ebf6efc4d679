format: 2
title: EndpointSlices
text: |
  Traffic is routed from **EndpointSlices**. They say more about each pod, and split a long list into parts, so that
  one change does not rewrite it all.

  Endpoints are **deprecated since Kubernetes 1.33**, though they are still written for older clients. In new work, use
  `kubectl get endpointslices -l kubernetes.io/service-name=NAME`, and write slices where you would write Endpoints.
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
      port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 3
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
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: mail
  spec:
    ports:
    - name: smtp
      port: 25
steps:
- text: Open the **EndpointSlices** tab. Then delete a pod in the **Cluster** pane, and compare the two tabs.
  goal: {terminating: {min: 1}}
  solution: [run: kubectl delete pod web-*]
  done: "Endpoints dropped the pod. The slice still has it, with `ready: false` and `terminating: true`."
- text: A slice holds at most 100 endpoints. Set `replicas` to 150 in the manifests.
  goal: {slices: 2, ready: {min: 101}}
  solution:
  - {replace: "replicas: 3", with: "replicas: 150"}
  done: Now there are two slices. Each has a name of its own, and a label that names the Service.
- text: Service `mail` has no selector. Add an **Endpoints** object for it, with address `192.0.2.25` and port `smtp` on 25.
  service: mail
  goal: {slices: 1, subsets: 1, reachable: true, ports: [25], includes: [192.0.2.25]}
  hints:
  - It needs the name `mail`, and one subset with `addresses` and `ports`. Start it with a `---` line.
  solution:
  - append: |
      apiVersion: v1
      kind: Endpoints
      metadata:
        name: mail
      subsets:
      - addresses:
        - ip: 192.0.2.25
        ports:
        - name: smtp
          port: 25
  done: You wrote no slice, and there is one. Kubernetes **mirrors** hand-written Endpoints, so older manifests keep working.
