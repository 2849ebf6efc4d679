apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:58Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "821"
    uid: 6fd9a26c-50b8-41ee-a790-219b8138fe02
  subsets:
  - addresses:
    - hostname: web-0
      ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-0
        namespace: default
        uid: ddce791f-0e07-418b-998b-3c48fb7a733b
    - hostname: web-1
      ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-1
        namespace: default
        uid: d0d5fc58-136b-4d94-9c01-da8d6647b2e5
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:58Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "818"
    uid: 4105cc0d-79ab-4192-9af8-1ce6166c792f
  subsets:
  - addresses:
    - ip: 10.244.100.2
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-0
        namespace: default
        uid: ddce791f-0e07-418b-998b-3c48fb7a733b
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-1
        namespace: default
        uid: d0d5fc58-136b-4d94-9c01-da8d6647b2e5
    ports:
    - name: http
      port: 8080
      protocol: TCP
kind: List
metadata:
  resourceVersion: ""
