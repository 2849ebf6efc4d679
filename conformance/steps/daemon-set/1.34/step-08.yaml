apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:24Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "332"
    uid: 25e16c44-531c-4cbc-846c-d469e3fc3cba
  subsets:
  - addresses:
    - ip: 10.244.100.3
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-hlw56
        namespace: default
        uid: 589ab919-d16f-4670-9bed-1fe2a69681a9
    - ip: 10.244.200.2
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-2r9g2
        namespace: default
        uid: 81423991-d2e2-4fe5-a75b-3e76b577c4b9
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:24Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "335"
    uid: 80d49d80-fa23-4e5f-abb7-639c75816360
  subsets:
  - addresses:
    - ip: 10.244.100.3
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-hlw56
        namespace: default
        uid: 589ab919-d16f-4670-9bed-1fe2a69681a9
    - ip: 10.244.200.2
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-2r9g2
        namespace: default
        uid: 81423991-d2e2-4fe5-a75b-3e76b577c4b9
    ports:
    - name: http
      port: 8080
      protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-hlw56
      namespace: default
      uid: 589ab919-d16f-4670-9bed-1fe2a69681a9
  - addresses:
    - 10.244.200.2
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-2r9g2
      namespace: default
      uid: 81423991-d2e2-4fe5-a75b-3e76b577c4b9
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:24Z"
    generateName: all-
    generation: 10
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-lf9cs
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: aecaf5d2-ff2d-4548-adac-faeb37bd08f2
    resourceVersion: "337"
    uid: 6723b613-a1ef-4a3a-92ce-e88a84b22d1a
  ports:
  - name: http
    port: 8080
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.100.3
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-hlw56
      namespace: default
      uid: 589ab919-d16f-4670-9bed-1fe2a69681a9
  - addresses:
    - 10.244.200.2
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-2r9g2
      namespace: default
      uid: 81423991-d2e2-4fe5-a75b-3e76b577c4b9
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:24Z"
    generateName: web-
    generation: 10
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-ck555
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: d1795621-ae1f-49cf-b4e1-960c0929e8a6
    resourceVersion: "338"
    uid: 1e7791ef-1f89-4975-ad4d-f6f7abbbfbdf
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
