apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
    name: api
    namespace: default
    resourceVersion: "613"
    uid: 4cc9ab83-fa22-4650-a2f5-7c221a77562d
  subsets:
  - addresses:
    - ip: 10.244.1.11
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-9
        namespace: default
        resourceVersion: "609"
        uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
    notReadyAddresses:
    - ip: 10.244.2.9
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-7
        namespace: default
        resourceVersion: "602"
        uid: 229e839d-472c-4ff3-941c-5f9dd45fb0fb
    ports:
    - name: dns
      port: 9090
      protocol: SCTP
    - appProtocol: http
      name: http
      port: 9090
      protocol: TCP
  - addresses:
    - ip: 10.244.1.11
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-9
        namespace: default
        resourceVersion: "609"
        uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
    ports:
    - name: admin
      port: 8080
      protocol: TCP
  - notReadyAddresses:
    - ip: 10.244.2.9
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-7
        namespace: default
        resourceVersion: "602"
        uid: 229e839d-472c-4ff3-941c-5f9dd45fb0fb
    ports:
    - name: admin
      port: 8081
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T08:09:39Z"
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: web
    name: more
    namespace: default
    resourceVersion: "569"
    uid: 52b94832-b567-430a-af78-94541fff42e5
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T08:09:39Z"
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
      service.kubernetes.io/headless: ""
    name: other
    namespace: default
    resourceVersion: "572"
    uid: bbd59dba-b526-4280-91f2-6d96c2d45a46
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      service.kubernetes.io/headless: ""
    name: web
    namespace: default
    resourceVersion: "615"
    uid: e2903418-6950-4c87-b596-c037a3d9a0e0
  subsets:
  - addresses:
    - ip: 10.244.1.11
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-9
        namespace: default
        resourceVersion: "609"
        uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
    notReadyAddresses:
    - ip: 10.244.2.9
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-7
        namespace: default
        resourceVersion: "602"
        uid: 229e839d-472c-4ff3-941c-5f9dd45fb0fb
    ports:
    - name: http
      port: 9090
      protocol: TCP
    - name: admin
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
