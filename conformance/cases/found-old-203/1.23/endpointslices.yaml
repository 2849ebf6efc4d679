apiVersion: v1
items:
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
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
      resourceVersion: "509"
      uid: 1b82331e-7071-4ae8-91d4-361835834caa
    zone: zone-1
  - addresses:
    - fd00:10:244:1::8
    conditions:
      ready: false
      serving: true
      terminating: true
    hostname: two
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-6
      namespace: default
      resourceVersion: "516"
      uid: c3847a7f-1fcb-48b1-a0a1-3e1d3a7c9ef1
    zone: zone-1
  - addresses:
    - fd00:10:244:1::9
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      resourceVersion: "519"
      uid: da046789-6f25-4ad8-a0d7-289edb26de89
    zone: zone-2
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    generateName: web-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
      service.kubernetes.io/headless: ""
    name: web-9g85d
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: e54dcd38-ae15-4c9b-8ee9-61a6e321f1fe
    resourceVersion: "523"
    uid: 100424c6-a121-4f6a-bd01-bc793c37ecc3
  ports:
  - name: http
    port: 8080
    protocol: TCP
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
      resourceVersion: "509"
      uid: 1b82331e-7071-4ae8-91d4-361835834caa
    zone: zone-1
  - addresses:
    - 10.244.1.8
    conditions:
      ready: false
      serving: true
      terminating: true
    hostname: two
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-6
      namespace: default
      resourceVersion: "516"
      uid: c3847a7f-1fcb-48b1-a0a1-3e1d3a7c9ef1
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    generateName: web-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
      service.kubernetes.io/headless: ""
    name: web-spffc
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: e54dcd38-ae15-4c9b-8ee9-61a6e321f1fe
    resourceVersion: "521"
    uid: 275d7cf3-7396-4c10-9b9c-e91f9c67e499
  ports:
  - name: http
    port: 8080
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.2.3
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-1
      namespace: default
      resourceVersion: "506"
      uid: 052a1b2b-a184-4856-9e7b-79a710375404
    zone: zone-2
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    generateName: web-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
      service.kubernetes.io/headless: ""
    name: web-spgkj
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: e54dcd38-ae15-4c9b-8ee9-61a6e321f1fe
    resourceVersion: "507"
    uid: ff28f810-d3a7-4445-aa0f-14ed0b0cec8e
  ports:
  - name: http
    port: 8080
    protocol: TCP
  - name: admin
    port: 9090
    protocol: UDP
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
