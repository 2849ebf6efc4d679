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
      name: web-6b56fdfc9-7n4bl
      namespace: default
      uid: 4794a807-8248-4eed-b978-73d3606c608a
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-tr667
      namespace: default
      uid: 2bd406d5-6b02-4215-9a6d-09ba603fde28
  - addresses:
    - 10.244.100.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-wrn8n
      namespace: default
      uid: b2ddc9f1-b087-4c3e-8df0-9bdfeaf34f5c
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:48Z"
    generateName: all-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-ljgt9
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: 80c485ac-fe9a-4b85-8d31-38bed3238cf9
    resourceVersion: "403"
    uid: 48d419d5-a8d1-4046-97b1-9d1081d18446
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
      name: web-6b56fdfc9-7n4bl
      namespace: default
      uid: 4794a807-8248-4eed-b978-73d3606c608a
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-tr667
      namespace: default
      uid: 2bd406d5-6b02-4215-9a6d-09ba603fde28
  - addresses:
    - 10.244.100.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-wrn8n
      namespace: default
      uid: b2ddc9f1-b087-4c3e-8df0-9bdfeaf34f5c
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:48Z"
    generateName: web-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-4xmpd
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 7745727e-b550-46de-9829-579cb1613809
    resourceVersion: "405"
    uid: bf4af43a-b8e8-4233-9c19-006fd2d0dc43
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
