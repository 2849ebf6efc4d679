format: 3
title: EndpointSlices
text: |
  kube-proxy reads **EndpointSlices**, and not Endpoints. Slices say more about each pod. They also split a long list
  into parts, so that one change does not rewrite all of it.
  
  Endpoints are deprecated since Kubernetes 1.33, but are still written for older programs.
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
- text: Open the **EndpointSlices** tab. Then delete a pod in the **Cluster** tab, and compare the slice with the **Endpoints** tab.
  goal: {terminating: {min: 1}}
  solution: [run: kubectl delete pod web-*]
  wrong:
  - [{run: kubectl label pod web-* app-}]
  done: "Endpoints dropped the pod. The slice still has it, with `ready: false` and `terminating: true`."
- text: By default, a slice holds at most 100 endpoints. Set `replicas` to 150 in the manifests.
  goal: {slices: 2, ready: {min: 101}}
  solution:
  - {replace: "replicas: 3", with: "replicas: 150"}
  wrong:
  - [{replace: 'replicas: 3', with: 'replicas: 50'}]
  done: Now there are two slices. Each has a name of its own, and a label that names the Service.
- text: The Service `mail` has no selector. Write an **EndpointSlice** for it, with the address `192.0.2.25` and the port `smtp` on 25.
  service: mail
  goal: {slices: 1, reachable: true, ports: [25], includes: [192.0.2.25]}
  hints:
  - "Write it at the end, after a `---` line. The label `kubernetes.io/service-name: mail` ties it to the Service."
  - "It needs `apiVersion: discovery.k8s.io/v1`, `addressType: IPv4`, `endpoints: [{addresses: [192.0.2.25]}]` and `ports: [{name: smtp, port: 25}]`."
  solution:
  - append: |
      apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: mail-1
        labels:
          kubernetes.io/service-name: mail
      addressType: IPv4
      endpoints:
      - addresses:
        - 192.0.2.25
      ports:
      - name: smtp
        port: 25
  wrong:
  - [{append: "{apiVersion: v1, kind: Endpoints, metadata: {name: mail}, subsets: [{addresses: [{ip: 192.0.2.25}], ports: [{port: 25}]}]}"}]
  - [{append: "{apiVersion: v1, kind: Endpoints, metadata: {name: mail}, subsets: [{addresses: [{ip: 192.0.2.25}], ports: [{name: smtp, port: 2525}]}]}"}]
  done: The Service now leads to that address. An Endpoints object works too, because Kubernetes copies it into a slice.
