apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      service.kubernetes.io/headless: ""
    name: web
    namespace: default
    resourceVersion: "522"
    uid: fc785756-1dd6-4544-8fde-c7bb3ca801f2
  subsets:
  - notReadyAddresses:
    - ip: 10.244.2.3
      nodeName: node-2
      targetRef:
        kind: Pod
        name: pod-1
        namespace: default
        resourceVersion: "506"
        uid: 052a1b2b-a184-4856-9e7b-79a710375404
    ports:
    - name: admin
      port: 9090
      protocol: UDP
  - addresses:
    - ip: fd00:10:244:1::5
      nodeName: node-1
      targetRef:
        kind: Pod
        name: pod-3
        namespace: default
        resourceVersion: "509"
        uid: 1b82331e-7071-4ae8-91d4-361835834caa
    - ip: fd00:10:244:1::9
      nodeName: node-2
      targetRef:
        kind: Pod
        name: pod-7
        namespace: default
        resourceVersion: "519"
        uid: da046789-6f25-4ad8-a0d7-289edb26de89
    notReadyAddresses:
    - ip: 10.244.2.3
      nodeName: node-2
      targetRef:
        kind: Pod
        name: pod-1
        namespace: default
        resourceVersion: "506"
        uid: 052a1b2b-a184-4856-9e7b-79a710375404
    ports:
    - name: http
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
