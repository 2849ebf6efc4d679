apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "580"
    uid: aa69797c-e828-40c0-b11c-8a3c21889002
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-kc7fv
        namespace: default
        uid: a4e69717-ab9c-47dc-8224-12a6152897a7
    - ip: 10.244.200.1
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-5w2gf
        namespace: default
        uid: 9da509ab-f210-4684-ab9c-f3de64a9e577
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "584"
    uid: 24783269-8340-42a4-a8c8-88876116ecfd
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-kc7fv
        namespace: default
        uid: a4e69717-ab9c-47dc-8224-12a6152897a7
    - ip: 10.244.200.1
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-5w2gf
        namespace: default
        uid: 9da509ab-f210-4684-ab9c-f3de64a9e577
    ports:
    - name: http
      port: 8080
      protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.2
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-kc7fv
      namespace: default
      uid: a4e69717-ab9c-47dc-8224-12a6152897a7
  - addresses:
    - 10.244.200.1
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-5w2gf
      namespace: default
      uid: 9da509ab-f210-4684-ab9c-f3de64a9e577
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    generateName: all-
    generation: 6
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-9dqvw
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: 12c0284b-6847-4714-8c56-980a19fbed9c
    resourceVersion: "585"
    uid: da7885d4-1ca8-4f49-a72a-7ad21f4410fc
  ports:
  - name: http
    port: 8080
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.2
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-kc7fv
      namespace: default
      uid: a4e69717-ab9c-47dc-8224-12a6152897a7
  - addresses:
    - 10.244.200.1
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-5w2gf
      namespace: default
      uid: 9da509ab-f210-4684-ab9c-f3de64a9e577
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    generateName: web-
    generation: 6
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-8ljqv
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: ab00d3a2-72d3-4273-ad84-d298fc6549f3
    resourceVersion: "586"
    uid: fd58b6aa-d236-4070-9759-3b714811c704
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
