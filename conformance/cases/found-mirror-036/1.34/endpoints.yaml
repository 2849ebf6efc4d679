apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    name: api
    namespace: default
    resourceVersion: "4428"
    uid: 0e75aac9-0019-4f90-8e46-b09e8e6fea13
  subsets:
  - addresses:
    - ip: 192.0.2.2
    - ip: 192.0.2.1
    - ip: 192.0.2.2
      nodeName: node-0
    ports:
    - name: admin
      port: 99
      protocol: TCP
  - addresses:
    - ip: 192.0.2.10
    - ip: 192.0.2.2
    ports:
    - name: admin
      port: 99
      protocol: TCP
  - addresses:
    - ip: 192.0.2.1
    - hostname: h
      ip: 192.0.2.1
    - ip: 192.0.2.1
    ports:
    - name: dns
      port: 99
      protocol: TCP
    - name: admin
      port: 99
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: other
    namespace: default
    resourceVersion: "4457"
    uid: bf711ebd-9348-41c6-b270-87e871c86b6e
  subsets:
  - addresses:
    - ip: 10.244.1.4
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-2
        namespace: default
        uid: d56a4abe-fabd-4a97-b848-fc6ec0082e30
    ports:
    - name: admin
      port: 8081
      protocol: TCP
    - name: http
      port: 9090
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T07:48:46Z"
    creationTimestamp: "2026-12-25T07:48:46Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: more
    namespace: shop
    resourceVersion: "4442"
    uid: cecd99a1-3b4f-44e0-bd9b-ae135f0362ed
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      note: kept
    creationTimestamp: "2026-12-25T07:48:46Z"
    name: web
    namespace: shop
    resourceVersion: "4427"
    uid: b4476ed6-6c13-405f-9f2f-f2809fc42acb
  subsets:
  - addresses:
    - ip: 2001:db8::1
    - ip: 192.0.2.2
      nodeName: node-0
    ports:
    - name: dns
      port: 99
      protocol: TCP
    - name: http
      port: 88
      protocol: TCP
  - addresses:
    - ip: 2001:db8::1
    notReadyAddresses:
    - ip: 192.0.2.1
    - ip: 192.0.2.10
    - ip: 192.0.2.2
    ports:
    - name: admin
      port: 99
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
