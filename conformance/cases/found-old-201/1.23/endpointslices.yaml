apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.14
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-12
      namespace: default
      resourceVersion: "239"
      uid: c859053d-4e9e-42b2-941e-86185d754d2a
    zone: zone-2
  - addresses:
    - 10.244.1.5
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-3
      namespace: default
      resourceVersion: "246"
      uid: 62eb7b1d-51db-47de-863a-7570004fdbec
    zone: zone-1
  - addresses:
    - 10.244.1.9
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      resourceVersion: "257"
      uid: 25a1f4b0-a842-4872-af18-ac553f701d8e
    zone: zone-1
  - addresses:
    - 10.244.1.10
    conditions:
      ready: false
      serving: true
      terminating: true
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-8
      namespace: default
      resourceVersion: "267"
      uid: 59b3e90f-877d-4c3f-8573-74b742859d86
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    generateName: db-
    generation: 6
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
    name: db-8ncd8
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 9687e996-4085-416d-9ace-b3f2e9c86761
    resourceVersion: "270"
    uid: 2b3a46f2-4855-487b-b7e8-0eb4ba29547d
  ports:
  - name: dns
    port: 9090
    protocol: SCTP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::e
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-12
      namespace: default
      resourceVersion: "239"
      uid: c859053d-4e9e-42b2-941e-86185d754d2a
    zone: zone-2
  - addresses:
    - fd00:10:244:1::f
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-13
      namespace: default
      resourceVersion: "244"
      uid: 002768cb-cc08-4866-873b-432705ab1fc6
    zone: zone-0
  - addresses:
    - fd00:10:244:1::5
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-3
      namespace: default
      resourceVersion: "246"
      uid: 62eb7b1d-51db-47de-863a-7570004fdbec
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    generateName: db-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
    name: db-xkl5k
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 9687e996-4085-416d-9ace-b3f2e9c86761
    resourceVersion: "252"
    uid: 7c4abb0e-f227-4637-b686-687a0f124826
  ports:
  - name: dns
    port: 9090
    protocol: SCTP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.14
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-12
      namespace: default
      resourceVersion: "239"
      uid: c859053d-4e9e-42b2-941e-86185d754d2a
    zone: zone-2
  - addresses:
    - 10.244.1.9
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      resourceVersion: "257"
      uid: 25a1f4b0-a842-4872-af18-ac553f701d8e
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    generateName: more-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: more
    name: more-gz7kt
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: more
      uid: 378689cc-571c-4508-b0d3-3884a0e279e6
    resourceVersion: "262"
    uid: dceb115d-6047-47a5-bf03-a1beb7addb0b
  ports:
  - name: admin
    port: 81
    protocol: TCP
  - name: dns
    port: 8080
    protocol: UDP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.5
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-3
      namespace: default
      resourceVersion: "246"
      uid: 62eb7b1d-51db-47de-863a-7570004fdbec
    zone: zone-1
  - addresses:
    - 10.244.1.10
    conditions:
      ready: false
      serving: true
      terminating: true
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-8
      namespace: default
      resourceVersion: "267"
      uid: 59b3e90f-877d-4c3f-8573-74b742859d86
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    generateName: more-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: more
    name: more-zsll5
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: more
      uid: 378689cc-571c-4508-b0d3-3884a0e279e6
    resourceVersion: "271"
    uid: 9fa01160-1dd3-4e2d-ad5f-d112a09644eb
  ports:
  - appProtocol: http
    name: http
    port: 8081
    protocol: SCTP
  - name: admin
    port: 81
    protocol: TCP
  - name: dns
    port: 8080
    protocol: UDP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.5
    conditions:
      ready: false
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    generation: 1
    labels:
      kubernetes.io/service-name: web
    name: web-1
    namespace: default
    resourceVersion: "218"
    uid: 1379de1a-a17e-4312-b11b-7a57da4ee313
  ports:
  - name: dns
    port: 99
    protocol: TCP
  - name: http
    port: 88
    protocol: TCP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::d
    conditions:
      ready: false
      serving: true
      terminating: true
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-11
      namespace: default
      resourceVersion: "236"
      uid: 17f90ac4-7afc-4257-b868-6a3a70e71b56
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    generateName: web-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-96fkt
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 8efa4460-6154-4cbe-90e8-73aca4ecafbe
    resourceVersion: "238"
    uid: adb85c84-4dde-4852-8399-3cfa309337df
  ports:
  - name: admin
    port: 8080
    protocol: SCTP
  - name: http
    port: 8080
    protocol: TCP
  - name: dns
    port: 8080
    protocol: SCTP
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
