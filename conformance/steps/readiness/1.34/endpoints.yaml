apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:02Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "485"
    uid: 01bfa219-2cbd-408b-86d1-fb636f44b797
  subsets:
  - addresses:
    - hostname: web-0
      ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-0
        namespace: default
        uid: 32bc4edf-80c8-43c3-9ccf-13cc8b5361bd
    - hostname: web-1
      ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-1
        namespace: default
        uid: d5f62b1f-3820-44ee-847a-6f0e3b07b261
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:02Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "486"
    uid: 9ce46ea5-04d4-47bd-888a-2e80289cc756
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-0
        namespace: default
        uid: 32bc4edf-80c8-43c3-9ccf-13cc8b5361bd
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-1
        namespace: default
        uid: d5f62b1f-3820-44ee-847a-6f0e3b07b261
    ports:
    - name: http
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
