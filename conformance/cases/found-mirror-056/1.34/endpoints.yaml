apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: db
    namespace: default
    resourceVersion: "6746"
    uid: 9c08837d-cf15-47dc-92dd-cdb62de2cae8
  subsets:
  - addresses:
    - ip: 10.244.2.4
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-2
        namespace: default
        uid: a41c0da8-ff12-454f-84ac-4721325c0584
    ports:
    - name: admin
      port: 80
      protocol: TCP
    - appProtocol: http
      name: dns
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      app: api
      endpoints.kubernetes.io/managed-by: endpoint-controller
      tier: b
    name: other
    namespace: default
    resourceVersion: "6742"
    uid: 6748accf-3562-4852-a735-239483fe6bd1
  subsets:
  - addresses:
    - ip: 10.244.2.4
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-2
        namespace: default
        uid: a41c0da8-ff12-454f-84ac-4721325c0584
    ports:
    - name: dns
      port: 8080
      protocol: TCP
    - name: admin
      port: 9090
      protocol: TCP
    - name: http
      port: 9090
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      app: api
    name: web
    namespace: default
    resourceVersion: "6707"
    uid: 7ef5ae96-e7b0-481d-a9ce-0bcfc4e5b758
  subsets:
  - addresses:
    - ip: 2001:db8::1
    ports:
    - name: dns
      port: 88
      protocol: TCP
  - addresses:
    - ip: 192.0.2.10
      nodeName: node-0
    - ip: 192.0.2.1
      nodeName: node-0
    - ip: 192.0.2.10
    ports:
    - name: dns
      port: 99
      protocol: TCP
    - name: admin
      port: 99
      protocol: TCP
  - addresses:
    - ip: 192.0.2.1
    notReadyAddresses:
    - ip: 192.0.2.10
    ports:
    - name: http
      port: 99
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
