apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.2.9
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      resourceVersion: "602"
      uid: 229e839d-472c-4ff3-941c-5f9dd45fb0fb
    zone: zone-0
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    generateName: api-
    generation: 2
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: api
    name: api-b4wkv
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: api
      uid: 0f69616a-b307-4863-a8d0-466a1bd1e278
    resourceVersion: "604"
    uid: c6cab938-919a-4ec2-98cf-dc3c2219eb80
  ports:
  - appProtocol: http
    name: http
    port: 9090
    protocol: TCP
  - name: admin
    port: 8081
    protocol: TCP
  - name: dns
    port: 9090
    protocol: SCTP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.11
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-9
      namespace: default
      resourceVersion: "609"
      uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:40Z"
    generateName: api-
    generation: 1
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: api
    name: api-cglxb
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: api
      uid: 0f69616a-b307-4863-a8d0-466a1bd1e278
    resourceVersion: "611"
    uid: 7676f3cc-2057-4ee2-85ff-cf4e3c4add55
  ports:
  - appProtocol: http
    name: http
    port: 9090
    protocol: TCP
  - name: admin
    port: 8080
    protocol: TCP
  - name: dns
    port: 9090
    protocol: SCTP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T08:09:39Z"
    creationTimestamp: "2026-12-25T08:09:39Z"
    generateName: more-
    generation: 1
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: more
    name: more-qq2lk
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: more
      uid: a87d08c1-b621-4389-b181-c4c03b4bbe9a
    resourceVersion: "568"
    uid: 673da2b5-9335-4bf7-b73f-a2c354d38464
  ports: null
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T08:09:39Z"
    creationTimestamp: "2026-12-25T08:09:39Z"
    generateName: more-
    generation: 1
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: more
    name: more-t6ktw
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: more
      uid: a87d08c1-b621-4389-b181-c4c03b4bbe9a
    resourceVersion: "571"
    uid: bca33654-c00b-4cbc-bc9f-e2624503171b
  ports: null
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.2.9
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      resourceVersion: "602"
      uid: 229e839d-472c-4ff3-941c-5f9dd45fb0fb
    zone: zone-0
  - addresses:
    - 10.244.1.11
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-9
      namespace: default
      resourceVersion: "609"
      uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    generateName: other-
    generation: 5
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: other
      service.kubernetes.io/headless: ""
    name: other-njpch
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: other
      uid: 8b5437ff-d47b-4b06-b089-7b07edefe6f6
    resourceVersion: "624"
    uid: 318f9088-b8d2-4865-b266-263be0b9e468
  ports: null
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::e
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-12
      namespace: default
      resourceVersion: "596"
      uid: d3d6d307-efbb-482c-a8c5-4b7f2f4e5278
    zone: zone-1
  - addresses:
    - fd00:10:244:1::a
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-8
      namespace: default
      resourceVersion: "607"
      uid: 658be586-fe21-4d6f-86a7-81842a0fa545
    zone: zone-0
  - addresses:
    - fd00:10:244:1::b
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-9
      namespace: default
      resourceVersion: "609"
      uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    generateName: web-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
      service.kubernetes.io/headless: ""
    name: web-rpl56
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 2f95385d-b3f5-4211-97f4-bb62861cce06
    resourceVersion: "618"
    uid: 07b9fd5d-981e-4d32-93e6-4b0a5958eef4
  ports:
  - name: admin
    port: 8080
    protocol: TCP
  - name: http
    port: 9090
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.2.9
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      resourceVersion: "602"
      uid: 229e839d-472c-4ff3-941c-5f9dd45fb0fb
    zone: zone-0
  - addresses:
    - 10.244.1.11
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-9
      namespace: default
      resourceVersion: "609"
      uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    generateName: web-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
      service.kubernetes.io/headless: ""
    name: web-wkc9z
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 2f95385d-b3f5-4211-97f4-bb62861cce06
    resourceVersion: "616"
    uid: 066ee804-a6e3-47e2-a336-12829ed71f48
  ports:
  - name: admin
    port: 8080
    protocol: TCP
  - name: http
    port: 9090
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
