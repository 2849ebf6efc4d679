apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.5
    conditions:
      ready: false
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generation: 1
    labels:
      kubernetes.io/service-name: api
    name: api-1
    namespace: default
    resourceVersion: "4449"
    uid: d5c66133-37da-4b43-b994-3184581cc95b
  ports:
  - name: http
    port: 88
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.1
    conditions:
      ready: true
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generateName: api-
    generation: 1
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: api
    name: api-7dd5f
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: api
      uid: 0e75aac9-0019-4f90-8e46-b09e8e6fea13
    resourceVersion: "4437"
    uid: d7aa3c55-541b-4568-b9c4-ec6dc37f115b
  ports:
  - name: dns
    port: 99
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.1
    conditions:
      ready: true
  - addresses:
    - 192.0.2.10
    conditions:
      ready: true
  - addresses:
    - 192.0.2.2
    conditions:
      ready: true
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generateName: api-
    generation: 1
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: api
    name: api-xrt5b
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: api
      uid: 0e75aac9-0019-4f90-8e46-b09e8e6fea13
    resourceVersion: "4434"
    uid: 8092845a-828d-44b7-b823-5b0bd1f0a2fc
  ports:
  - name: admin
    port: 99
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.4
    conditions:
      ready: true
      serving: true
      terminating: false
    hints:
      forZones:
      - name: zone-1
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-2
      namespace: default
      uid: d56a4abe-fabd-4a97-b848-fc6ec0082e30
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generateName: other-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: other
    name: other-d2vsk
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: other
      uid: 37d5772b-722b-4dfe-af70-cf63ef3e4a8c
    resourceVersion: "4460"
    uid: d76e2098-18d2-4398-a0b9-f44269b11738
  ports:
  - name: admin
    port: 8081
    protocol: TCP
  - name: http
    port: 9090
    protocol: TCP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::4
    conditions:
      ready: true
      serving: true
      terminating: false
    hints:
      forZones:
      - name: zone-1
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-2
      namespace: default
      uid: d56a4abe-fabd-4a97-b848-fc6ec0082e30
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generateName: other-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: other
    name: other-tnkk6
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: other
      uid: 37d5772b-722b-4dfe-af70-cf63ef3e4a8c
    resourceVersion: "4458"
    uid: da22c85f-c0e2-4499-ab73-6672f54642d0
  ports:
  - name: admin
    port: 8081
    protocol: TCP
  - name: http
    port: 9090
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.5
    conditions:
      ready: false
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generation: 1
    labels:
      kubernetes.io/service-name: db
    name: db-1
    namespace: shop
    resourceVersion: "4450"
    uid: 603793bd-4efd-4c2e-8d5f-54414eea0f32
  ports:
  - name: http
    port: 88
    protocol: TCP
  - name: dns
    port: 88
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T07:48:46Z"
    creationTimestamp: "2026-12-25T07:48:46Z"
    generateName: more-
    generation: 1
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: more
    name: more-bw7wx
    namespace: shop
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: more
      uid: 1156abd7-8d9b-4bbb-9714-259152799034
    resourceVersion: "4441"
    uid: e2bcc2cc-1a3d-4e2c-b56a-6213a82be286
  ports: null
kind: List
metadata:
  resourceVersion: ""
