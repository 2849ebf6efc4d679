apiVersion: v1
items:
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.2
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-5bpcj
      namespace: default
      uid: d7a6b550-5ea8-42d3-9b02-05864497994b
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-8cxzr
      namespace: default
      uid: 28c4587c-aa34-4e4c-91d2-7b75cf07c86d
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:34Z"
    generateName: all-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-rlkmj
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: f7ecb9d7-2bea-4a2c-917b-c96afbe74249
    resourceVersion: "667"
    uid: abbdb5d9-da10-4cfe-81ce-f2c3ab02f1e0
  ports:
  - name: http
    port: 8080
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.2
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-5bpcj
      namespace: default
      uid: d7a6b550-5ea8-42d3-9b02-05864497994b
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-8cxzr
      namespace: default
      uid: 28c4587c-aa34-4e4c-91d2-7b75cf07c86d
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:34Z"
    generateName: web-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-6s4h6
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: bd740b09-7a92-421a-a606-6b3ab191e87f
    resourceVersion: "664"
    uid: 7024d7f9-bc5f-4b22-b6b9-694e745ccd1b
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
