apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:24Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "292"
    uid: 25e16c44-531c-4cbc-846c-d469e3fc3cba
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-5wct5
        namespace: default
        uid: 6f972d9b-ac47-45c7-b4f6-393a0240e252
    - ip: 10.244.100.3
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-hlw56
        namespace: default
        uid: 589ab919-d16f-4670-9bed-1fe2a69681a9
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:24Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "291"
    uid: 80d49d80-fa23-4e5f-abb7-639c75816360
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-5wct5
        namespace: default
        uid: 6f972d9b-ac47-45c7-b4f6-393a0240e252
    - ip: 10.244.100.3
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-hlw56
        namespace: default
        uid: 589ab919-d16f-4670-9bed-1fe2a69681a9
    ports:
    - name: http
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
