apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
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
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: api-
    generation: 1
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: api
    name: api-b6wxs
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: api
      uid: bd545706-0dda-4199-8c29-e5b21f509469
    resourceVersion: "10618"
    uid: cef6d069-0f48-4212-af85-d20bca4432a3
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
    nodeName: node-0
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
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: api-
    generation: 1
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      kubernetes.io/service-name: api
    name: api-hkvqh
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Endpoints
      name: api
      uid: bd545706-0dda-4199-8c29-e5b21f509469
    resourceVersion: "10616"
    uid: 28b49756-2191-4480-9c2f-54ba6f5d6c66
  ports:
  - name: dns
    port: 99
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.14
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-12
      namespace: default
      uid: e31e51e0-1132-479a-b220-0f4fb68ef0eb
    zone: zone-2
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: more-
    generation: 2
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: more
      tier: b
    name: more-r7fzm
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: more
      uid: d9bbd694-22d8-456f-90be-6ab821e16938
    resourceVersion: "10651"
    uid: a44ed25c-58de-4883-810d-274caad81bd8
  ports:
  - name: http
    port: 9090
    protocol: SCTP
  - name: admin
    port: 9090
    protocol: SCTP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T07:53:27Z"
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: more-
    generation: 1
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: more
      tier: b
    name: more-tqz2n
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: more
      uid: d9bbd694-22d8-456f-90be-6ab821e16938
    resourceVersion: "10630"
    uid: 7d6db07a-d6da-4b31-b72f-c94e90c063c3
  ports: null
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T07:53:27Z"
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: other-
    generation: 1
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: other
    name: other-wm4bv
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: other
      uid: 6ef93b8f-1d96-4542-8c8d-eba8d7762ea4
    resourceVersion: "10632"
    uid: 07ed1bf3-c8ed-4ec5-ae29-ea8e52182a51
  ports: null
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.14
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-12
      namespace: default
      uid: e31e51e0-1132-479a-b220-0f4fb68ef0eb
    zone: zone-2
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: web-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-77mpm
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: e2845687-6819-4355-a07f-14c7acc022a6
    resourceVersion: "10652"
    uid: d711b8d1-6668-4c29-9e19-6b71dabea4cb
  ports:
  - appProtocol: http
    name: admin
    port: 8080
    protocol: UDP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.4
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-2
      namespace: shop
      uid: d2b8ce00-6969-4698-a9c0-636572873d35
  - addresses:
    - 10.244.2.7
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-5
      namespace: shop
      uid: 14c8446e-d1a5-4d17-b66e-58f64f4e86b8
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: db-
    generation: 3
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
    name: db-4prhq
    namespace: shop
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 00913f0e-bc0a-4ea0-a730-235db9224918
    resourceVersion: "10676"
    uid: d6027057-9787-45dd-8528-e05579c354e1
  ports:
  - name: dns
    port: 9090
    protocol: UDP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::7
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-5
      namespace: shop
      uid: 14c8446e-d1a5-4d17-b66e-58f64f4e86b8
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:53:27Z"
    generateName: db-
    generation: 2
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
    name: db-ztmxk
    namespace: shop
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 00913f0e-bc0a-4ea0-a730-235db9224918
    resourceVersion: "10677"
    uid: 21fae409-5238-4097-a643-dcb8234d6258
  ports:
  - name: dns
    port: 9090
    protocol: UDP
kind: List
metadata:
  resourceVersion: ""
