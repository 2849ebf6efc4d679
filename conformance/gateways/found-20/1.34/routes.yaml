apiVersion: v1
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"infra"},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"www.shop.test","name":"p80","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchLabels":{"public":"yes"}}}},"hostname":"*.shop.test","name":"p8080","port":8080,"protocol":"HTTP"}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: edge
    namespace: infra
    resourceVersion: "1860"
    uid: 375e5f7a-a504-4874-91c7-8394bc04a138
  spec:
    gatewayClassName: traefik
    listeners:
    - allowedRoutes:
        namespaces:
          from: Same
      hostname: www.shop.test
      name: p80
      port: 80
      protocol: HTTP
    - allowedRoutes:
        namespaces:
          from: Selector
          selector:
            matchLabels:
              public: "yes"
      hostname: '*.shop.test'
      name: p8080
      port: 8080
      protocol: HTTP
  status:
    conditions:
    - lastTransitionTime: "2026-12-30T05:37:44Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-30T05:37:44Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    listeners:
    - attachedRoutes: 1
      conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:37:44Z"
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
    - attachedRoutes: 2
      conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:37:44Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-0","namespace":"infra"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"absent","port":80}],"matches":[{"method":"GET","path":{"type":"Exact","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: route-0
    namespace: infra
    resourceVersion: "1848"
    uid: fd8eb90a-0315-470e-b862-f7c5cb53893b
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
        name: absent
        port: 80
        weight: 1
      matches:
      - method: GET
        path:
          type: Exact
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: 'Cannot load HTTPBackendRef infra/absent: getting service: service
          "absent" not found'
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-3","namespace":"infra"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"method":"GET","path":{"type":"Exact","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: route-3
    namespace: infra
    resourceVersion: "1857"
    uid: 595fc934-3c74-49b1-978b-8c41093db8b5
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
        name: one
        port: 80
        weight: 1
      matches:
      - method: GET
        path:
          type: Exact
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-5","namespace":"infra"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"absent","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"method":"GET","path":{"type":"PathPrefix","value":"/cart"}}]},{"backendRefs":[{"name":"absent","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"one","namespace":"infra","port":80}],"matches":[{"method":"GET","path":{"type":"PathPrefix","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: route-5
    namespace: infra
    resourceVersion: "1861"
    uid: d6d0f03d-43bd-4973-8d01-df7e1d6494fb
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
        name: absent
        port: 80
        weight: 1
      matches:
      - headers:
        - name: Track
          type: Exact
          value: beta
        method: GET
        path:
          type: PathPrefix
          value: /cart
    - backendRefs:
      - group: ""
        kind: Service
        name: absent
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
        port: 80
        weight: 1
      matches:
      - method: GET
        path:
          type: PathPrefix
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: ""
        observedGeneration: 1
        reason: NoMatchingListenerHostname
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: 'Cannot load HTTPBackendRef infra/absent: getting service: service
          "absent" not found'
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-1","namespace":"shop"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"two","namespace":"blog","port":80}],"matches":[{"method":"POST","path":{"type":"Exact","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: route-1
    namespace: shop
    resourceVersion: "1852"
    uid: a454a449-09f5-4054-884e-dfb4ccd99004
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
        namespace: blog
        port: 80
        weight: 1
      matches:
      - method: POST
        path:
          type: Exact
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: 'Cannot load HTTPBackendRef core/Service/blog/two: missing ReferenceGrant'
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
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-2","namespace":"shop"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"Exact","value":"/img"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"PathPrefix","value":"/cart"}}]},{"backendRefs":[{"name":"one","namespace":"blog","port":81}],"matches":[{"method":"GET","path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: route-2
    namespace: shop
    resourceVersion: "1854"
    uid: 4430e33d-e704-4e3b-a7b2-c044825fae5d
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
          statusCode: 301
        type: RequestRedirect
      matches:
      - path:
          type: Exact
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
          value: /cart
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        namespace: blog
        port: 81
        weight: 1
      matches:
      - method: GET
        path:
          type: PathPrefix
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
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
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-4","namespace":"shop"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":80}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: route-4
    namespace: shop
    resourceVersion: "1859"
    uid: b03a2245-3841-4055-87b6-b1680baa322d
  spec:
    hostnames:
    - api.shop.test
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
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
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
        port: 80
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-6","namespace":"shop"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":8080}],"rules":[{"backendRefs":[{"name":"two","namespace":"shop","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"two","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:44Z"
    generation: 1
    name: route-6
    namespace: shop
    resourceVersion: "1862"
    uid: dc65e9a7-0dd5-4e5e-97a0-f4ca2939630d
  spec:
    hostnames:
    - blog.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
      port: 8080
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: two
        namespace: shop
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
    - backendRefs:
      - group: ""
        kind: Service
        name: two
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:44Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:44Z"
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
        port: 8080
kind: List
metadata:
  resourceVersion: ""
