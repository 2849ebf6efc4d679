apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.2.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-2
      namespace: default
      uid: a41c0da8-ff12-454f-84ac-4721325c0584
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    generateName: db-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
    name: db-kwg55
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 29d72679-f184-4134-b891-2ced32ee00b1
    resourceVersion: "6744"
    uid: 49d078c2-1761-407c-88bb-82b808992bac
  ports:
  - appProtocol: http
    name: dns
    port: 8080
    protocol: TCP
  - name: admin
    port: 80
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.2.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-2
      namespace: default
      uid: a41c0da8-ff12-454f-84ac-4721325c0584
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    generateName: other-
    generation: 2
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: other
      tier: b
    name: other-kc4bx
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: other
      uid: c5eb650c-8e38-4b4f-9fbb-0573d30ae6a0
    resourceVersion: "6745"
    uid: 281bd1cb-87b4-4999-a4f3-dc3ad1e27f19
  ports:
  - name: dns
    port: 8080
    protocol: TCP
  - name: http
    port: 9090
    protocol: TCP
  - name: admin
    port: 9090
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
    creationTimestamp: "2026-12-25T07:50:35Z"
    generateName: web-
    generation: 1
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-vjk76
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: web
      uid: 7ef5ae96-e7b0-481d-a9ce-0bcfc4e5b758
    resourceVersion: "6710"
    uid: 1643c30a-4cd5-4f20-a353-0156f8a456b1
  ports:
  - name: dns
    port: 88
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.1
    conditions:
      ready: true
    nodeName: node-0
  - addresses:
    - 192.0.2.10
    conditions:
      ready: true
    nodeName: node-0
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    generateName: web-
    generation: 1
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-x6f6d
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: web
      uid: 7ef5ae96-e7b0-481d-a9ce-0bcfc4e5b758
    resourceVersion: "6713"
    uid: 87ce124a-db67-4d74-ab68-4ba381454270
  ports:
  - name: dns
    port: 99
    protocol: TCP
  - name: admin
    port: 99
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.1
    conditions:
      ready: true
    nodeName: node-0
  - addresses:
    - 192.0.2.10
    conditions:
      ready: false
    nodeName: node-0
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    generateName: web-
    generation: 1
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-z25cm
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: web
      uid: 7ef5ae96-e7b0-481d-a9ce-0bcfc4e5b758
    resourceVersion: "6715"
    uid: e1a82558-b9f1-4824-87c3-fa6f6381b136
  ports:
  - name: http
    port: 99
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.5
    conditions:
      ready: true
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      kubernetes.io/service-name: db
    name: db-1
    namespace: shop
    resourceVersion: "6726"
    uid: ebaf3c4b-dacd-4c70-ac26-3649a907a8dd
  ports:
  - name: admin
    port: 88
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
