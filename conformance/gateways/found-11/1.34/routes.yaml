apiVersion: v1
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"infra"},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"All"}},"name":"p80","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchLabels":{"public":"yes"}}}},"hostname":"www.shop.test","name":"p8080","port":8080,"protocol":"HTTP"}]}}
    creationTimestamp: "2026-12-30T05:35:58Z"
    generation: 1
    name: edge
    namespace: infra
    resourceVersion: "323"
    uid: 853695ea-352c-47a3-9aed-4fd44a973e04
  spec:
    gatewayClassName: traefik
    listeners:
    - allowedRoutes:
        namespaces:
          from: All
      name: p80
      port: 80
      protocol: HTTP
    - allowedRoutes:
        namespaces:
          from: Selector
          selector:
            matchLabels:
              public: "yes"
      hostname: www.shop.test
      name: p8080
      port: 8080
      protocol: HTTP
  status:
    conditions:
    - lastTransitionTime: "2026-12-30T05:35:59Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-30T05:35:59Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    listeners:
    - attachedRoutes: 6
      conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: No error found
        observedGeneration: 1
        reason: Programmed
        status: "True"
        type: Programmed
      name: p80
      supportedKinds:
      - group: gateway.networking.k8s.io
        kind: HTTPRoute
      - group: gateway.networking.k8s.io
        kind: GRPCRoute
    - attachedRoutes: 0
      conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: No error found
        observedGeneration: 1
        reason: Programmed
        status: "True"
        type: Programmed
      name: p8080
      supportedKinds:
      - group: gateway.networking.k8s.io
        kind: HTTPRoute
      - group: gateway.networking.k8s.io
        kind: GRPCRoute
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-2","namespace":"blog"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":302},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]},{"backendRefs":[{"name":"two","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"Exact","value":"/cart"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:35:59Z"
    generation: 1
    name: route-2
    namespace: blog
    resourceVersion: "300"
    uid: bc18b98f-d247-461b-925a-072a1a561291
  spec:
    hostnames:
    - www.shop.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
    rules:
    - filters:
      - requestRedirect:
          scheme: https
          statusCode: 302
        type: RequestRedirect
      matches:
      - path:
          type: PathPrefix
          value: /cart
    - backendRefs:
      - group: ""
        kind: Service
        name: two
        port: 80
        weight: 1
      matches:
      - headers:
        - name: Track
          type: Exact
          value: beta
        path:
          type: Exact
          value: /cart
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      controllerName: traefik.io/gateway-controller
      parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: edge
        namespace: infra
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-1","namespace":"infra"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"one","port":81}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:35:59Z"
    generation: 1
    name: route-1
    namespace: infra
    resourceVersion: "303"
    uid: 9b0ad76e-3021-49c6-9379-189327d2aad3
  spec:
    hostnames:
    - blog.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        port: 81
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
    - filters:
      - requestRedirect:
          scheme: https
          statusCode: 301
        type: RequestRedirect
      matches:
      - path:
          type: PathPrefix
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: 'Cannot load HTTPBackendRef infra/one: service port 81 not found'
        observedGeneration: 1
        reason: BackendNotFound
        status: "False"
        type: ResolvedRefs
      controllerName: traefik.io/gateway-controller
      parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: edge
        namespace: infra
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-3","namespace":"infra"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"two","namespace":"infra","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:35:59Z"
    generation: 1
    name: route-3
    namespace: infra
    resourceVersion: "308"
    uid: f6234cfc-bdc6-40a0-bb14-e0bf6204669f
  spec:
    hostnames:
    - www.shop.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: two
        namespace: infra
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      controllerName: traefik.io/gateway-controller
      parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: edge
        namespace: infra
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-4","namespace":"infra"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","sectionName":"other"}],"rules":[{"backendRefs":[{"name":"one","port":81}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"PathPrefix","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:35:59Z"
    generation: 1
    name: route-4
    namespace: infra
    resourceVersion: "309"
    uid: e265b8bb-8098-4f0e-a299-286ba7302179
  spec:
    hostnames:
    - '*.shop.test'
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
      sectionName: other
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        port: 81
        weight: 1
      matches:
      - headers:
        - name: Track
          type: Exact
          value: beta
        path:
          type: PathPrefix
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: NoMatchingParent
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: 'Cannot load HTTPBackendRef infra/one: service port 81 not found'
        observedGeneration: 1
        reason: BackendNotFound
        status: "False"
        type: ResolvedRefs
      controllerName: traefik.io/gateway-controller
      parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: edge
        namespace: infra
        sectionName: other
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-5","namespace":"infra"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"method":"GET","path":{"type":"Exact","value":"/img"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/img"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:35:59Z"
    generation: 1
    name: route-5
    namespace: infra
    resourceVersion: "306"
    uid: b286e3e0-35df-4a15-91d7-d1a9bbe0c064
  spec:
    hostnames:
    - '*.shop.test'
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        port: 80
        weight: 1
      matches:
      - headers:
        - name: Track
          type: Exact
          value: beta
        method: GET
        path:
          type: Exact
          value: /img
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /img
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      controllerName: traefik.io/gateway-controller
      parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: edge
        namespace: infra
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-6","namespace":"infra"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","namespace":"blog","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:35:59Z"
    generation: 1
    name: route-6
    namespace: infra
    resourceVersion: "307"
    uid: 822b4227-38a8-47d9-98d2-262bfdb99d3e
  spec:
    hostnames:
    - api.shop.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: idle
        namespace: blog
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      controllerName: traefik.io/gateway-controller
      parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: edge
        namespace: infra
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-0","namespace":"shop"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","namespace":"blog","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:35:58Z"
    generation: 1
    name: route-0
    namespace: shop
    resourceVersion: "295"
    uid: 1990f305-36e1-469f-9893-c7f09a5a740e
  spec:
    hostnames:
    - www.shop.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: idle
        namespace: blog
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:35:59Z"
        message: 'Cannot load HTTPBackendRef core/Service/blog/idle: missing ReferenceGrant'
        observedGeneration: 1
        reason: RefNotPermitted
        status: "False"
        type: ResolvedRefs
      controllerName: traefik.io/gateway-controller
      parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: edge
        namespace: infra
kind: List
metadata:
  resourceVersion: ""
