apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:15Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "224"
    uid: b0e25d43-5bd4-4195-9fd7-d7290cbd1784
  subsets:
  - addresses:
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-cwkt9
        namespace: default
        uid: 9cc585eb-2fde-436c-9a06-b3c5f8f94984
    - ip: 10.244.100.4
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-rdkr9
        namespace: default
        uid: 9405cf9d-a8a1-439e-84f0-8bd33fec9417
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:15Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "225"
    uid: 0db1d99e-9037-466f-ba09-2e851b9ba498
  subsets:
  - addresses:
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-cwkt9
        namespace: default
        uid: 9cc585eb-2fde-436c-9a06-b3c5f8f94984
    - ip: 10.244.100.4
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-rdkr9
        namespace: default
        uid: 9405cf9d-a8a1-439e-84f0-8bd33fec9417
    ports:
    - name: http
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
