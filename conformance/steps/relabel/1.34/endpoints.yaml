apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "561"
    uid: aa69797c-e828-40c0-b11c-8a3c21889002
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-kc7fv
        namespace: default
        uid: a4e69717-ab9c-47dc-8224-12a6152897a7
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-dphls
        namespace: default
        uid: 4d14d13e-52d5-4303-9fe3-7a9b0fb3cb1d
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:15Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "562"
    uid: 24783269-8340-42a4-a8c8-88876116ecfd
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-kc7fv
        namespace: default
        uid: a4e69717-ab9c-47dc-8224-12a6152897a7
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-dphls
        namespace: default
        uid: 4d14d13e-52d5-4303-9fe3-7a9b0fb3cb1d
    ports:
    - name: http
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
