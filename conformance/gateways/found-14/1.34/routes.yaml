apiVersion: v1
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"infra"},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"name":"p80","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchLabels":{"public":"yes"}}}},"name":"p8080","port":8080,"protocol":"HTTP"}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: edge
    namespace: infra
    resourceVersion: "825"
    uid: ef2b3641-e497-4fe2-9a95-e67fb53350ed
  spec:
    gatewayClassName: traefik
    listeners:
    - allowedRoutes:
        namespaces:
          from: Same
      name: p80
      port: 80
      protocol: HTTP
    - allowedRoutes:
        namespaces:
          from: Selector
          selector:
            matchLabels:
              public: "yes"
      name: p8080
      port: 8080
      protocol: HTTP
  status:
    conditions:
    - lastTransitionTime: "2026-12-30T05:36:30Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-30T05:36:30Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    listeners:
    - attachedRoutes: 0
      conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
    - attachedRoutes: 6
      conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-4","namespace":"blog"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: route-4
    namespace: blog
    resourceVersion: "821"
    uid: 42f0a0e6-058a-4376-a194-103678e30c4d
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
        name: idle
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-3","namespace":"infra"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":8080}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"method":"GET","path":{"type":"Exact","value":"/img"}}]},{"backendRefs":[{"name":"one","namespace":"blog","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"method":"GET","path":{"type":"PathPrefix","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: route-3
    namespace: infra
    resourceVersion: "820"
    uid: e5795e0b-d1fc-487b-bf52-5d9946b743f6
  spec:
    hostnames:
    - '*.shop.test'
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
        name: idle
        port: 80
        weight: 1
      matches:
      - method: GET
        path:
          type: Exact
          value: /img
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
        method: GET
        path:
          type: PathPrefix
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
        port: 8080
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-0","namespace":"shop"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra","sectionName":"p8080"}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"Exact","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: route-0
    namespace: shop
    resourceVersion: "809"
    uid: df131a33-dbe2-4e92-8574-6d4cf0756f8d
  spec:
    hostnames:
    - blog.test
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
      sectionName: p8080
    rules:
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
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
        sectionName: p8080
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-1","namespace":"shop"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"absent","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart/items"}}]},{"backendRefs":[{"name":"one","namespace":"shop","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"Exact","value":"/img"}}]},{"backendRefs":[{"name":"absent","port":80}],"matches":[{"path":{"type":"Exact","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: route-1
    namespace: shop
    resourceVersion: "813"
    uid: 1a08042a-2fa3-473f-9963-f8427f691322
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
        name: absent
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
        namespace: shop
        port: 80
        weight: 1
      matches:
      - headers:
        - name: Track
          type: Exact
          value: beta
        path:
          type: Exact
          value: /img
    - backendRefs:
      - group: ""
        kind: Service
        name: absent
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: 'Cannot load HTTPBackendRef shop/absent: getting service: service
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-2","namespace":"shop"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/img"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: route-2
    namespace: shop
    resourceVersion: "819"
    uid: 43154124-76ff-41f3-8c87-325c762c971d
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
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-5","namespace":"shop"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":302},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: route-5
    namespace: shop
    resourceVersion: "823"
    uid: bd191600-1dc5-42a3-bb84-b2e45879194c
  spec:
    hostnames:
    - blog.test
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
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-6","namespace":"shop"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":301},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/cart/items"}}]},{"backendRefs":[{"name":"idle","namespace":"blog","port":80}],"matches":[{"path":{"type":"Exact","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:30Z"
    generation: 1
    name: route-6
    namespace: shop
    resourceVersion: "824"
    uid: b7ba7d55-cd4c-4e47-86a6-19553923685f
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
          type: PathPrefix
          value: /cart/items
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
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:30Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:30Z"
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
