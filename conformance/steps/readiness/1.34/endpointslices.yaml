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
    hostname: web-0
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-0
      namespace: default
      uid: 32bc4edf-80c8-43c3-9ccf-13cc8b5361bd
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    hostname: web-1
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-1
      namespace: default
      uid: d5f62b1f-3820-44ee-847a-6f0e3b07b261
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:02Z"
    generateName: all-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-vsl5m
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: 75dc50f1-f90a-44a4-87ef-bd34bf703029
    resourceVersion: "484"
    uid: e8fe1c6b-ca5c-42b8-97ea-585d909510a7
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
      name: web-0
      namespace: default
      uid: 32bc4edf-80c8-43c3-9ccf-13cc8b5361bd
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-1
      namespace: default
      uid: d5f62b1f-3820-44ee-847a-6f0e3b07b261
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:02Z"
    generateName: web-
    generation: 3
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-kfrh7
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 53e39990-74be-48c3-8b49-81669634642a
    resourceVersion: "487"
    uid: a8f553ff-6d49-47dd-ba90-a0ceb1b109b9
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
