apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T08:12:16Z"
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      app: api
      endpoints.kubernetes.io/managed-by: endpoint-controller
      tier: b
    name: api
    namespace: default
    resourceVersion: "1230"
    uid: a7bf6b67-089b-45a1-82a4-6984db05d469
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: db
    namespace: default
    resourceVersion: "1294"
    uid: 589e7ed1-7374-4a5a-a554-2eb003f54840
  subsets:
  - notReadyAddresses:
    - ip: 10.244.1.17
      nodeName: node-2
      targetRef:
        kind: Pod
        name: pod-15
        namespace: default
        uid: 5ec99139-c980-4826-bee9-2e53b1096375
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
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      app: web
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: web
    namespace: default
    resourceVersion: "1300"
    uid: b73a41b6-6cb5-4334-a4c1-ac38197a8e42
  subsets:
  - addresses:
    - ip: fd00:10:244:1::5
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-3
        namespace: default
        uid: a32f6af3-d6bd-46a4-b2dd-31ca3347f393
    - ip: fd00:10:244:1::a
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-8
        namespace: default
        uid: 5dcdc59e-3749-4f64-981f-484507f7883b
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
