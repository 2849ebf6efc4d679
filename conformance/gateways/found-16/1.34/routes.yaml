apiVersion: v1
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"infra"},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"blog.test","name":"p80","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"All"}},"name":"p8080","port":8080,"protocol":"HTTP"}]}}
    creationTimestamp: "2026-12-30T05:36:56Z"
    generation: 1
    name: edge
    namespace: infra
    resourceVersion: "1176"
    uid: c9396db1-eb45-4bed-aff4-b453150ce853
  spec:
    gatewayClassName: traefik
    listeners:
    - allowedRoutes:
        namespaces:
          from: Same
      hostname: blog.test
      name: p80
      port: 80
      protocol: HTTP
    - allowedRoutes:
        namespaces:
          from: All
      name: p8080
      port: 8080
      protocol: HTTP
  status:
    conditions:
    - lastTransitionTime: "2026-12-30T05:36:57Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-30T05:36:57Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    listeners:
    - attachedRoutes: 2
      conditions:
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:36:57Z"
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
    - attachedRoutes: 5
      conditions:
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:36:57Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-5","namespace":"blog"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart/items"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:57Z"
    generation: 1
    name: route-5
    namespace: blog
    resourceVersion: "1175"
    uid: a18e2913-c8a3-4123-81f5-763c1b306126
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
        name: two
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart/items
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
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:57Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-0","namespace":"infra"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra","sectionName":"other"}],"rules":[{"backendRefs":[{"name":"one","namespace":"shop","port":80}],"matches":[{"path":{"type":"Exact","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:56Z"
    generation: 1
    name: route-0
    namespace: infra
    resourceVersion: "1161"
    uid: 3926eb6b-7ff6-41fa-99f4-73e5a1d95f4d
  spec:
    hostnames:
    - blog.test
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
        namespace: shop
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:56Z"
        message: ""
        observedGeneration: 1
        reason: NoMatchingParent
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:56Z"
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
        sectionName: other
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-1","namespace":"infra"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart/items"}}]},{"backendRefs":[{"name":"one","namespace":"shop","port":80}],"matches":[{"method":"POST","path":{"type":"PathPrefix","value":"/img"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:56Z"
    generation: 1
    name: route-1
    namespace: infra
    resourceVersion: "1163"
    uid: 0de77b11-8363-47a1-8b2e-d4bf29de5ea4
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
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart/items
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        namespace: shop
        port: 80
        weight: 1
      matches:
      - method: POST
        path:
          type: PathPrefix
          value: /img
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
        path:
          type: PathPrefix
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:56Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:56Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-2","namespace":"infra"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"one","namespace":"infra","port":81}],"matches":[{"method":"POST","path":{"type":"Exact","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:56Z"
    generation: 1
    name: route-2
    namespace: infra
    resourceVersion: "1166"
    uid: 31986797-fc2c-4350-a081-b02aba631608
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
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        namespace: infra
        port: 81
        weight: 1
      matches:
      - method: POST
        path:
          type: Exact
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:56Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:56Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-4","namespace":"infra"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":302},"type":"RequestRedirect"}],"matches":[{"path":{"type":"Exact","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:57Z"
    generation: 1
    name: route-4
    namespace: infra
    resourceVersion: "1174"
    uid: 8463bfd5-804f-473d-a873-a16a3b6bca4c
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
          type: Exact
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:57Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-6","namespace":"infra"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":80}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart/items"}}]},{"backendRefs":[{"name":"one","namespace":"blog","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"Exact","value":"/cart/items"}}]},{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"method":"GET","path":{"type":"PathPrefix","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:57Z"
    generation: 1
    name: route-6
    namespace: infra
    resourceVersion: "1177"
    uid: 5175bb45-3ad9-403b-9251-bfa1dca3760c
  spec:
    hostnames:
    - www.shop.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
      port: 80
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart/items
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        namespace: blog
        port: 80
        weight: 1
      matches:
      - headers:
        - name: Track
          type: Exact
          value: beta
        path:
          type: Exact
          value: /cart/items
    - filters:
      - requestRedirect:
          scheme: https
          statusCode: 301
        type: RequestRedirect
      matches:
      - method: GET
        path:
          type: PathPrefix
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: ""
        observedGeneration: 1
        reason: NoMatchingListenerHostname
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: 'Cannot load HTTPBackendRef core/Service/blog/one: missing ReferenceGrant'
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
        port: 80
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-3","namespace":"shop"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"PathPrefix","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:57Z"
    generation: 1
    name: route-3
    namespace: shop
    resourceVersion: "1169"
    uid: e95bb84f-67a2-4379-acd2-f5ed8ca04980
  spec:
    hostnames:
    - '*.shop.test'
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
    rules:
    - filters:
      - requestRedirect:
          scheme: https
          statusCode: 301
        type: RequestRedirect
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
      - lastTransitionTime: "2026-12-30T05:36:57Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:57Z"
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
kind: List
metadata:
  resourceVersion: ""
