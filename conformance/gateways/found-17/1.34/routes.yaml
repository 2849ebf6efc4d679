apiVersion: v1
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"infra"},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Same"}},"name":"p80","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"name":"p8080","port":8080,"protocol":"HTTP"}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: edge
    namespace: infra
    resourceVersion: "1347"
    uid: d556e663-291a-440e-9772-07f5da7b6332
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
          from: Same
      name: p8080
      port: 8080
      protocol: HTTP
  status:
    conditions:
    - lastTransitionTime: "2026-12-30T05:37:09Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-30T05:37:09Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    listeners:
    - attachedRoutes: 2
      conditions:
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-3","namespace":"blog"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"method":"POST","path":{"type":"PathPrefix","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: route-3
    namespace: blog
    resourceVersion: "1343"
    uid: d6c9df3e-1dfc-45c7-b31b-bd6892c76645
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
        name: two
        port: 80
        weight: 1
      matches:
      - method: POST
        path:
          type: PathPrefix
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-5","namespace":"blog"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":80}],"rules":[{"backendRefs":[{"name":"two","namespace":"shop","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"two","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: route-5
    namespace: blog
    resourceVersion: "1348"
    uid: f1f94ed9-bfd1-46ea-b1bb-a2b9bca8e5fd
  spec:
    hostnames:
    - blog.test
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
        name: two
        namespace: shop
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
    - backendRefs:
      - group: ""
        kind: Service
        name: two
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-6","namespace":"blog"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: route-6
    namespace: blog
    resourceVersion: "1349"
    uid: 4932ed10-2cea-4151-ba8b-27cb9075abcd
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
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-2","namespace":"infra"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: route-2
    namespace: infra
    resourceVersion: "1339"
    uid: 8fbeddba-d31e-49f6-a46a-6bccff89d69c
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
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-4","namespace":"infra"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: route-4
    namespace: infra
    resourceVersion: "1346"
    uid: 88f8562b-0b26-448a-b63a-3a5019fca3e8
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
        name: two
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-0","namespace":"shop"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","sectionName":"other"}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: route-0
    namespace: shop
    resourceVersion: "1336"
    uid: 3f9cc429-e753-4e24-85fc-38f920faf0fe
  spec:
    hostnames:
    - api.shop.test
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
        name: two
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: ""
        observedGeneration: 1
        reason: NoMatchingParent
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-1","namespace":"shop"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"filters":[{"requestRedirect":{"scheme":"https","statusCode":302},"type":"RequestRedirect"}],"matches":[{"path":{"type":"PathPrefix","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:09Z"
    generation: 1
    name: route-1
    namespace: shop
    resourceVersion: "1337"
    uid: 8a26e1c0-a3f4-471d-8b8e-4554f7cbc295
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
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:09Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:09Z"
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
