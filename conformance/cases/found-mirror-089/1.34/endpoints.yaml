apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:53:27Z"
    name: api
    namespace: default
    resourceVersion: "10607"
    uid: bd545706-0dda-4199-8c29-e5b21f509469
  subsets:
  - addresses:
    - ip: 192.0.2.2
    - ip: 192.0.2.1
      nodeName: node-0
    - hostname: h
      ip: 192.0.2.1
    ports:
    - name: dns
      port: 99
      protocol: TCP
  - addresses:
    - ip: 192.0.2.2
    - ip: 192.0.2.10
    - ip: 192.0.2.10
    ports:
    - name: dns
      port: 99
      protocol: TCP
    - name: http
      port: 88
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T07:53:27Z"
    creationTimestamp: "2026-12-25T07:53:27Z"
    labels:
      app: api
      endpoints.kubernetes.io/managed-by: endpoint-controller
      tier: b
    name: more
    namespace: default
    resourceVersion: "10627"
    uid: 48016b2c-a235-4425-bed6-29140c431b0d
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T07:53:27Z"
    creationTimestamp: "2026-12-25T07:53:27Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: other
    namespace: default
    resourceVersion: "10633"
    uid: 756db66c-c666-4e08-b687-c0ebcc560e6d
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:53:27Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "10650"
    uid: 0d2af09d-8140-416a-bdcf-833db9a2dcae
  subsets:
  - notReadyAddresses:
    - ip: 10.244.1.14
      nodeName: node-2
      targetRef:
        kind: Pod
        name: pod-12
        namespace: default
        uid: e31e51e0-1132-479a-b220-0f4fb68ef0eb
    ports:
    - appProtocol: http
      name: admin
      port: 8080
      protocol: UDP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:53:27Z"
    labels:
      app: web
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: db
    namespace: shop
    resourceVersion: "10675"
    uid: 64dd75ab-18ae-45a3-b86c-697a68ac797f
  subsets:
  - addresses:
    - ip: 10.244.2.7
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-5
        namespace: shop
        uid: 14c8446e-d1a5-4d17-b66e-58f64f4e86b8
    notReadyAddresses:
    - ip: 10.244.1.4
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-2
        namespace: shop
        uid: d2b8ce00-6969-4698-a9c0-636572873d35
    ports:
    - name: dns
      port: 9090
      protocol: UDP
kind: List
metadata:
  resourceVersion: ""
