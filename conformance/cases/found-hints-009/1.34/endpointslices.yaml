apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 192.0.2.5
    conditions:
      ready: true
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      kubernetes.io/service-name: api
    name: api-1
    namespace: default
    resourceVersion: "1247"
    uid: ff5932f7-7d1b-4ef0-a1f3-9be04c05653a
  ports:
  - name: dns
    port: 88
    protocol: TCP
  - name: admin
    port: 88
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T08:12:16Z"
    creationTimestamp: "2026-12-25T08:12:16Z"
    generateName: api-
    generation: 1
    labels:
      app: api
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: api
      tier: b
    name: api-kfwj6
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: api
      uid: 7c1468a2-6883-47e0-bd98-c91a986d95ca
    resourceVersion: "1228"
    uid: b9e11218-8f0e-45d2-9779-107573cd029d
  ports: null
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.1.17
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-15
      namespace: default
      uid: 5ec99139-c980-4826-bee9-2e53b1096375
    zone: zone-2
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generateName: db-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
      service.kubernetes.io/headless: ""
    name: db-fmlmf
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 7bf69ffb-465b-4cc9-aa9f-4ff6c4664d80
    resourceVersion: "1276"
    uid: 2b7b9111-c829-40dd-aaae-15a3ba47afe7
  ports:
  - name: dns
    port: 8080
    protocol: TCP
  - appProtocol: http
    name: http
    port: 9090
    protocol: TCP
  - name: admin
    port: 9090
    protocol: TCP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::9
    conditions:
      ready: false
      serving: true
      terminating: true
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      uid: 46b429fe-3201-49aa-ad92-22df25f2bf45
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generateName: db-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
      service.kubernetes.io/headless: ""
    name: db-ph79b
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 7bf69ffb-465b-4cc9-aa9f-4ff6c4664d80
    resourceVersion: "1297"
    uid: 766f4df7-e3be-4b1b-8804-b2ec231c2561
  ports:
  - name: dns
    port: 8080
    protocol: TCP
  - appProtocol: http
    name: http
    port: 8080
    protocol: TCP
  - name: admin
    port: 9090
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.2.9
    conditions:
      ready: false
      serving: true
      terminating: true
    nodeName: node-1
    targetRef:
      kind: Pod
      name: pod-7
      namespace: default
      uid: 46b429fe-3201-49aa-ad92-22df25f2bf45
    zone: zone-1
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generateName: db-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
      service.kubernetes.io/headless: ""
    name: db-qznrb
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 7bf69ffb-465b-4cc9-aa9f-4ff6c4664d80
    resourceVersion: "1296"
    uid: d7f2b265-d395-4c98-b09f-662d2c01597c
  ports:
  - name: dns
    port: 8080
    protocol: TCP
  - appProtocol: http
    name: http
    port: 8080
    protocol: TCP
  - name: admin
    port: 9090
    protocol: TCP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::11
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: node-2
    targetRef:
      kind: Pod
      name: pod-15
      namespace: default
      uid: 5ec99139-c980-4826-bee9-2e53b1096375
    zone: zone-2
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generateName: db-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: db
      service.kubernetes.io/headless: ""
    name: db-xkcm2
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: db
      uid: 7bf69ffb-465b-4cc9-aa9f-4ff6c4664d80
    resourceVersion: "1280"
    uid: 503ea50c-668d-476a-8a10-8684fb1adca5
  ports:
  - name: dns
    port: 8080
    protocol: TCP
  - appProtocol: http
    name: http
    port: 9090
    protocol: TCP
  - name: admin
    port: 9090
    protocol: TCP
- addressType: IPv6
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - fd00:10:244:1::5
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
      name: pod-3
      namespace: default
      uid: a32f6af3-d6bd-46a4-b2dd-31ca3347f393
    zone: zone-1
  - addresses:
    - fd00:10:244:1::a
    conditions:
      ready: true
      serving: true
      terminating: false
    hints:
      forZones:
      - name: zone-0
    nodeName: node-0
    targetRef:
      kind: Pod
      name: pod-8
      namespace: default
      uid: 5dcdc59e-3749-4f64-981f-484507f7883b
    zone: zone-0
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generateName: web-
    generation: 3
    labels:
      app: web
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
      service.kubernetes.io/headless: ""
    name: web-ftd9j
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 18934b11-4528-4867-b1a9-8f21b379e1f7
    resourceVersion: "1299"
    uid: 976ed0c5-70b9-4d39-a497-3c4aedf34dd4
  ports:
  - name: dns
    port: 8080
    protocol: TCP
  - name: admin
    port: 9090
    protocol: TCP
  - name: http
    port: 81
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
