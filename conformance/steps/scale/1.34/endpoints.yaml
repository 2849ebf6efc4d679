apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:34Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "666"
    uid: a34633ff-1da2-4a3b-b3a4-28253685034b
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-5bpcj
        namespace: default
        uid: d7a6b550-5ea8-42d3-9b02-05864497994b
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-8cxzr
        namespace: default
        uid: 28c4587c-aa34-4e4c-91d2-7b75cf07c86d
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:34Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "665"
    uid: aa73160f-3466-4cff-8afc-cf5306892081
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-5bpcj
        namespace: default
        uid: d7a6b550-5ea8-42d3-9b02-05864497994b
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-8cxzr
        namespace: default
        uid: 28c4587c-aa34-4e4c-91d2-7b75cf07c86d
    ports:
    - name: http
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
