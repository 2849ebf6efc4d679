apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    name: db
    namespace: default
    resourceVersion: "2023"
    uid: d8dff388-5b81-4037-9562-54749e84daf8
  subsets:
  - addresses:
    - hostname: h
      ip: 192.0.2.10
    ports:
    - name: dns
      port: 99
      protocol: TCP
  - addresses:
    - hostname: h
      ip: 192.0.2.10
    - ip: 192.0.2.1
    notReadyAddresses:
    - hostname: h
      ip: 192.0.2.2
    - ip: 192.0.2.1
    - ip: 2001:db8::1
    ports:
    - name: dns
      port: 99
      protocol: TCP
    - name: http
      port: 99
      protocol: TCP
  - addresses:
    - ip: 2001:db8::1
    - ip: 192.0.2.10
    notReadyAddresses:
    - ip: 192.0.2.10
      nodeName: node-0
    - ip: 192.0.2.2
    - ip: 192.0.2.1
    ports:
    - name: admin
      port: 99
      protocol: TCP
    - name: dns
      port: 88
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
      tier: b
    name: other
    namespace: default
    resourceVersion: "2076"
    uid: a479ecc1-4641-41fe-a7be-ea4dc19304e1
  subsets:
  - addresses:
    - ip: fd00:10:244:1::c
      nodeName: node-0
      targetRef:
        kind: Pod
        name: pod-10
        namespace: default
        resourceVersion: "2073"
        uid: bdf417bd-76d5-4ee5-a1a2-b10b76c7d751
    ports:
    - name: admin
      port: 81
      protocol: TCP
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      note: kept
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: web
    namespace: default
    resourceVersion: "2022"
    uid: b164c144-d3cb-4252-bdca-f467b7783226
  subsets:
  - addresses:
    - ip: 2001:db8::1
    - hostname: h
      ip: 192.0.2.2
    - hostname: h
      ip: 192.0.2.1
    ports:
    - name: dns
      port: 99
      protocol: TCP
    - name: admin
      port: 88
      protocol: TCP
  - addresses:
    - hostname: h
      ip: 2001:db8::1
      nodeName: node-0
    - hostname: h
      ip: 192.0.2.2
    - ip: 192.0.2.1
    notReadyAddresses:
    - ip: 192.0.2.1
    - ip: 2001:db8::1
    - hostname: h
      ip: 192.0.2.1
    ports:
    - name: admin
      port: 88
      protocol: TCP
  - addresses:
    - ip: 192.0.2.2
      nodeName: node-0
    - ip: 192.0.2.2
    ports:
    - name: admin
      port: 88
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
