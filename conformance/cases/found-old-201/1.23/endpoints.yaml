apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    name: api
    namespace: default
    resourceVersion: "194"
    uid: ba3dc1f1-4c8e-4803-8a97-576d7464e09f
  subsets:
  - addresses:
    - ip: 2001:db8::1
    ports:
    - name: http
      port: 99
      protocol: TCP
  - addresses:
    - ip: 192.0.2.10
    - ip: 192.0.2.10
      nodeName: node-0
    ports:
    - name: http
      port: 99
      protocol: TCP
  - addresses:
    - ip: 2001:db8::1
    notReadyAddresses:
    - ip: 2001:db8::1
    - hostname: h
      ip: 2001:db8::1
    - ip: 192.0.2.2
    ports:
    - name: http
      port: 88
      protocol: TCP
    - name: admin
      port: 99
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    name: db
    namespace: default
    resourceVersion: "268"
    uid: e84e657e-a255-4de2-9a48-ae458a92edc0
  subsets:
  - addresses:
    - ip: 10.244.1.14
      nodeName: node-2
      targetRef:
        kind: Pod
        name: pod-12
        namespace: default
        resourceVersion: "239"
        uid: c859053d-4e9e-42b2-941e-86185d754d2a
    - ip: 10.244.1.5
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-3
        namespace: default
        resourceVersion: "246"
        uid: 62eb7b1d-51db-47de-863a-7570004fdbec
    - ip: 10.244.1.9
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-7
        namespace: default
        resourceVersion: "257"
        uid: 25a1f4b0-a842-4872-af18-ac553f701d8e
    ports:
    - name: dns
      port: 9090
      protocol: SCTP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    name: more
    namespace: default
    resourceVersion: "272"
    uid: f968bb52-8b4e-4ca6-833e-6f8f925a0b21
  subsets:
  - addresses:
    - ip: 10.244.1.14
      nodeName: node-2
      targetRef:
        kind: Pod
        name: pod-12
        namespace: default
        resourceVersion: "239"
        uid: c859053d-4e9e-42b2-941e-86185d754d2a
    - ip: 10.244.1.5
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-3
        namespace: default
        resourceVersion: "246"
        uid: 62eb7b1d-51db-47de-863a-7570004fdbec
    - ip: 10.244.1.9
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-7
        namespace: default
        resourceVersion: "257"
        uid: 25a1f4b0-a842-4872-af18-ac553f701d8e
    ports:
    - name: dns
      port: 8080
      protocol: UDP
    - name: admin
      port: 81
      protocol: TCP
  - addresses:
    - ip: 10.244.1.5
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-3
        namespace: default
        resourceVersion: "246"
        uid: 62eb7b1d-51db-47de-863a-7570004fdbec
    ports:
    - appProtocol: http
      name: http
      port: 8081
      protocol: SCTP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:09:30Z"
    name: web
    namespace: default
    resourceVersion: "237"
    uid: 92db8d72-5e17-4741-a40a-b539d54e12c9
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
