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
    resourceVersion: "824"
    uid: 4105cc0d-79ab-4192-9af8-1ce6166c792f
  subsets:
  - addresses:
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
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.2
    conditions:
      ready: true
      serving: true
      terminating: true
    hostname: web-0
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-0
      namespace: default
      uid: ddce791f-0e07-418b-998b-3c48fb7a733b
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
      uid: d0d5fc58-136b-4d94-9c01-da8d6647b2e5
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:58Z"
    generateName: all-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-jqg4z
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: c5b8bc0d-8855-418b-8564-69c7f2d05f3e
    resourceVersion: "827"
    uid: cea8843e-20d5-4596-9d76-04b082c06e39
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
      ready: false
      serving: true
      terminating: true
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-0
      namespace: default
      uid: ddce791f-0e07-418b-998b-3c48fb7a733b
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
      uid: d0d5fc58-136b-4d94-9c01-da8d6647b2e5
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:30:58Z"
    generateName: web-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-ml4xt
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 6afe4122-9c45-4917-90ef-1f9e97127f95
    resourceVersion: "826"
    uid: 4df6ce92-06fe-4f8f-a773-3406d11e0436
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
