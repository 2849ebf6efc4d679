apiVersion: v1
items:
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
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-dphls
      namespace: default
      uid: 4d14d13e-52d5-4303-9fe3-7a9b0fb3cb1d
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    generateName: all-
    generation: 3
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
    resourceVersion: "559"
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
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-dphls
      namespace: default
      uid: 4d14d13e-52d5-4303-9fe3-7a9b0fb3cb1d
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    generateName: web-
    generation: 3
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
    resourceVersion: "560"
    uid: fd58b6aa-d236-4070-9759-3b714811c704
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
