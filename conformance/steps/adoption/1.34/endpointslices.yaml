apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-cwkt9
      namespace: default
      uid: 9cc585eb-2fde-436c-9a06-b3c5f8f94984
  - addresses:
    - 10.244.100.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-rdkr9
      namespace: default
      uid: 9405cf9d-a8a1-439e-84f0-8bd33fec9417
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:15Z"
    generateName: all-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-d9r2h
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: 5c4e0aca-6759-4f5b-943e-d25632b346fe
    resourceVersion: "226"
    uid: 29020c66-679c-4d22-91a7-4b1c13c30556
  ports:
  - name: http
    port: 8080
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-cwkt9
      namespace: default
      uid: 9cc585eb-2fde-436c-9a06-b3c5f8f94984
  - addresses:
    - 10.244.100.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-rdkr9
      namespace: default
      uid: 9405cf9d-a8a1-439e-84f0-8bd33fec9417
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:15Z"
    generateName: web-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-b4gsx
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 511e5641-72d9-4f2f-b6f6-c652d4fb092f
    resourceVersion: "222"
    uid: c47ffd95-45a6-4144-8bbc-596e2a7bb395
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
