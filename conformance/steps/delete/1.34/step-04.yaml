apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:48Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      service.kubernetes.io/headless: ""
    name: all
    namespace: default
    resourceVersion: "432"
    uid: d77c0506-f13a-4d0e-aebd-e030e7732193
  subsets:
  - addresses:
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-tr667
        namespace: default
        uid: 2bd406d5-6b02-4215-9a6d-09ba603fde28
    - ip: 10.244.100.4
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-wrn8n
        namespace: default
        uid: b2ddc9f1-b087-4c3e-8df0-9bdfeaf34f5c
    - ip: 10.244.200.1
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-qf5nf
        namespace: default
        uid: 5e64b124-7311-45e0-a563-8351f0fcc799
    ports:
    - name: http
      port: 8080
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T07:29:48Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
    name: web
    namespace: default
    resourceVersion: "428"
    uid: 7cba33ab-1d0d-47ca-bcb6-831f6d65539e
  subsets:
  - addresses:
    - ip: 10.244.100.3
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-tr667
        namespace: default
        uid: 2bd406d5-6b02-4215-9a6d-09ba603fde28
    - ip: 10.244.100.4
      nodeName: kind-worker2
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-wrn8n
        namespace: default
        uid: b2ddc9f1-b087-4c3e-8df0-9bdfeaf34f5c
    - ip: 10.244.200.1
      nodeName: kind-worker
      targetRef:
        kind: Pod
        name: web-6b56fdfc9-qf5nf
        namespace: default
        uid: 5e64b124-7311-45e0-a563-8351f0fcc799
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
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-tr667
      namespace: default
      uid: 2bd406d5-6b02-4215-9a6d-09ba603fde28
  - addresses:
    - 10.244.100.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-wrn8n
      namespace: default
      uid: b2ddc9f1-b087-4c3e-8df0-9bdfeaf34f5c
  - addresses:
    - 10.244.200.1
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-qf5nf
      namespace: default
      uid: 5e64b124-7311-45e0-a563-8351f0fcc799
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:48Z"
    generateName: all-
    generation: 8
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: all
      service.kubernetes.io/headless: ""
    name: all-ljgt9
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: all
      uid: 80c485ac-fe9a-4b85-8d31-38bed3238cf9
    resourceVersion: "433"
    uid: 48d419d5-a8d1-4046-97b1-9d1081d18446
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
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-tr667
      namespace: default
      uid: 2bd406d5-6b02-4215-9a6d-09ba603fde28
  - addresses:
    - 10.244.100.4
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker2
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-wrn8n
      namespace: default
      uid: b2ddc9f1-b087-4c3e-8df0-9bdfeaf34f5c
  - addresses:
    - 10.244.200.1
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: kind-worker
    targetRef:
      kind: Pod
      name: web-6b56fdfc9-qf5nf
      namespace: default
      uid: 5e64b124-7311-45e0-a563-8351f0fcc799
  kind: EndpointSlice
  metadata:
    creationTimestamp: "2026-12-25T07:29:48Z"
    generateName: web-
    generation: 8
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-4xmpd
    namespace: default
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 7745727e-b550-46de-9829-579cb1613809
    resourceVersion: "434"
    uid: bf4af43a-b8e8-4233-9c19-006fd2d0dc43
  ports:
  - name: http
    port: 8080
    protocol: TCP
kind: List
metadata:
  resourceVersion: ""
