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
    resourceVersion: "765"
    uid: a34633ff-1da2-4a3b-b3a4-28253685034b
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:30:34Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "748"
    uid: aa73160f-3466-4cff-8afc-cf5306892081
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:34Z"
    generateName: all-
    generation: 15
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
    resourceVersion: "766"
    uid: abbdb5d9-da10-4cfe-81ce-f2c3ab02f1e0
  ports: null
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:34Z"
    generateName: web-
    generation: 15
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
    resourceVersion: "767"
    uid: 7024d7f9-bc5f-4b22-b6b9-694e745ccd1b
  ports: null
kind: List
metadata:
  resourceVersion: ""
