apiVersion: v1
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"infra"},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"Selector","selector":{"matchLabels":{"public":"yes"}}}},"name":"p80","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"name":"p8080","port":8080,"protocol":"HTTP"}]}}
    creationTimestamp: "2026-12-30T05:37:32Z"
    generation: 1
    name: edge
    namespace: infra
    resourceVersion: "1691"
    uid: 845f5aee-1912-4b46-a4cd-141e5fee2812
  spec:
    gatewayClassName: traefik
    listeners:
    - allowedRoutes:
        namespaces:
          from: Selector
          selector:
            matchLabels:
              public: "yes"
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
    - lastTransitionTime: "2026-12-30T05:37:33Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-30T05:37:33Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    listeners:
    - attachedRoutes: 6
      conditions:
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:37:33Z"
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
    - attachedRoutes: 1
      conditions:
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:37:33Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-0","namespace":"blog"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":80}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"one","namespace":"infra","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:33Z"
    generation: 1
    name: route-0
    namespace: blog
    resourceVersion: "1672"
    uid: ebd5b24f-5ed3-4c3b-9f15-c7cbedb96dcf
  spec:
    hostnames:
    - '*.shop.test'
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
        name: one
        namespace: infra
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: 'Cannot load HTTPBackendRef core/Service/infra/one: missing ReferenceGrant'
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-3","namespace":"blog"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","sectionName":"p80"}],"rules":[{"backendRefs":[{"name":"two","namespace":"blog","port":81}],"matches":[{"path":{"type":"Exact","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:33Z"
    generation: 1
    name: route-3
    namespace: blog
    resourceVersion: "1682"
    uid: 4742b851-64c3-4ed5-91f7-58c2d9ada6c8
  spec:
    hostnames:
    - '*.shop.test'
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
      namespace: infra
      sectionName: p80
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: two
        namespace: blog
        port: 81
        weight: 1
      matches:
      - path:
          type: Exact
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: 'Cannot load HTTPBackendRef blog/two: service port 81 not found'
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
        sectionName: p80
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-6","namespace":"infra"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra","sectionName":"p8080"}],"rules":[{"backendRefs":[{"name":"absent","namespace":"blog","port":81}],"matches":[{"method":"GET","path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:33Z"
    generation: 1
    name: route-6
    namespace: infra
    resourceVersion: "1690"
    uid: 6f8dea4a-bf36-4c99-b636-28e528c45b87
  spec:
    hostnames:
    - www.shop.test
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
        name: absent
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
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: 'Cannot load HTTPBackendRef core/Service/blog/absent: missing ReferenceGrant'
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
        sectionName: p8080
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-1","namespace":"shop"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","namespace":"infra","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"Exact","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:33Z"
    generation: 1
    name: route-1
    namespace: shop
    resourceVersion: "1676"
    uid: 0e989430-3100-42bb-93a3-dc2728e1b25c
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
        namespace: infra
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
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-2","namespace":"shop"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"absent","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"method":"POST","path":{"type":"Exact","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:33Z"
    generation: 1
    name: route-2
    namespace: shop
    resourceVersion: "1680"
    uid: 6d49c7e6-3448-453a-9f58-a14d5c0a6423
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
      - headers:
        - name: Track
          type: Exact
          value: beta
        method: POST
        path:
          type: Exact
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-4","namespace":"shop"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"method":"GET","path":{"type":"Exact","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:33Z"
    generation: 1
    name: route-4
    namespace: shop
    resourceVersion: "1685"
    uid: 3be36dd7-6816-40f6-93df-903c24651f89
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
      - method: GET
        path:
          type: Exact
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-5","namespace":"shop"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/img"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart/items"}}]},{"filters":[{"requestRedirect":{"scheme":"https","statusCode":302},"type":"RequestRedirect"}],"matches":[{"path":{"type":"Exact","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:37:33Z"
    generation: 1
    name: route-5
    namespace: shop
    resourceVersion: "1688"
    uid: e39104fb-723c-4bdc-8b85-2de6504d0f6e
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
          value: /img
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
      - lastTransitionTime: "2026-12-30T05:37:33Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:37:33Z"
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
