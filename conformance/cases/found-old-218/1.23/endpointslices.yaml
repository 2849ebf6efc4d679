apiVersion: v1
items:
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::c
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-10
      namespace: default
      resourceVersion: "2073"
      uid: bdf417bd-76d5-4ee5-a1a2-b10b76c7d751
    zone: zone-0
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    generateName: other-
    generation: 2
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: other
      tier: b
    name: other-bpj5t
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: other
      uid: 5f3a8ab5-c4b3-42f1-ba33-043f568064de
    resourceVersion: "2075"
    uid: 92db84ab-f48b-42f5-9cbd-c11a5dec3e84
  ports:
  - name: http
    port: 8080
    protocol: TCP
  - name: admin
    port: 81
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.2
    conditions:
      ready: true
    hostname: h
  - addresses:
    - 192.0.2.1
    conditions:
      ready: true
    hostname: h
  kind: EndpointSlice
  metadata:
    annotations:
      note: kept
    creationTimestamp: "2026-12-25T08:10:25Z"
    generateName: web-
    generation: 1
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-8ls9l
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: web
      uid: b164c144-d3cb-4252-bdca-f467b7783226
    resourceVersion: "2028"
    uid: 0f4c8d2e-f787-403f-86a4-12d3dbd722cd
  ports:
  - name: dns
    port: 99
    protocol: TCP
  - name: admin
    port: 88
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.2
    conditions:
      ready: true
  - addresses:
    - 192.0.2.1
    conditions:
      ready: false
  - addresses:
    - 192.0.2.2
    conditions:
      ready: true
    hostname: h
  - addresses:
    - 192.0.2.1
    conditions:
      ready: false
    hostname: h
  kind: EndpointSlice
  metadata:
    annotations:
      note: kept
    creationTimestamp: "2026-12-25T08:10:25Z"
    generateName: web-
    generation: 1
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-8zqfk
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: web
      uid: b164c144-d3cb-4252-bdca-f467b7783226
    resourceVersion: "2032"
    uid: 1f016965-8fd8-4502-8522-4ee0f02ab58b
  ports:
  - name: admin
    port: 88
    protocol: TCP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 2001:db8::1
    conditions:
      ready: true
  kind: EndpointSlice
  metadata:
    annotations:
      note: kept
    creationTimestamp: "2026-12-25T08:10:25Z"
    generateName: web-
    generation: 1
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-glhqs
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: web
      uid: b164c144-d3cb-4252-bdca-f467b7783226
    resourceVersion: "2030"
    uid: 37074e42-2a88-416c-b6ab-2ad8c201fca3
  ports:
  - name: dns
    port: 99
    protocol: TCP
  - name: admin
    port: 88
    protocol: TCP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 2001:db8::1
    conditions:
      ready: true
    hostname: h
    nodeName: node-0
  - addresses:
    - 2001:db8::1
    conditions:
      ready: false
  kind: EndpointSlice
  metadata:
    annotations:
      note: kept
    creationTimestamp: "2026-12-25T08:10:25Z"
    generateName: web-
    generation: 1
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-p4cv2
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: web
      uid: b164c144-d3cb-4252-bdca-f467b7783226
    resourceVersion: "2036"
    uid: 7ccf2c42-1aa4-4118-8462-4df99887e89e
  ports:
  - name: admin
    port: 88
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
