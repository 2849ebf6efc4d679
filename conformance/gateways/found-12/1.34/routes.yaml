apiVersion: v1
items:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"infra"},"spec":{"gatewayClassName":"traefik","listeners":[{"allowedRoutes":{"namespaces":{"from":"All"}},"hostname":"blog.test","name":"p80","port":80,"protocol":"HTTP"},{"allowedRoutes":{"namespaces":{"from":"Same"}},"hostname":"blog.test","name":"p8080","port":8080,"protocol":"HTTP"}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: edge
    namespace: infra
    resourceVersion: "478"
    uid: 8e9161d1-7ccc-457c-b385-cc7c52c16c61
  spec:
    gatewayClassName: traefik
    listeners:
    - allowedRoutes:
        namespaces:
          from: All
      hostname: blog.test
      name: p80
      port: 80
      protocol: HTTP
    - allowedRoutes:
        namespaces:
          from: Same
      hostname: blog.test
      name: p8080
      port: 8080
      protocol: HTTP
  status:
    conditions:
    - lastTransitionTime: "2026-12-30T05:36:08Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Accepted
      status: "True"
      type: Accepted
    - lastTransitionTime: "2026-12-30T05:36:08Z"
      message: Gateway successfully scheduled
      observedGeneration: 1
      reason: Programmed
      status: "True"
      type: Programmed
    listeners:
    - attachedRoutes: 2
      conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: No error found
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: No error found
        observedGeneration: 1
        reason: ResolvedRefs
        status: "True"
        type: ResolvedRefs
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-4","namespace":"blog"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":80}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart"}}]},{"backendRefs":[{"name":"two","namespace":"blog","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: route-4
    namespace: blog
    resourceVersion: "476"
    uid: f0d2552a-1e68-404e-8531-e42baa31588e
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
        name: idle
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart
    - backendRefs:
      - group: ""
        kind: Service
        name: two
        namespace: blog
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-5","namespace":"blog"},"spec":{"hostnames":["www.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/cart"}}]},{"backendRefs":[{"name":"one","port":80}],"matches":[{"headers":[{"name":"Track","value":"beta"}],"path":{"type":"Exact","value":"/cart"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: route-5
    namespace: blog
    resourceVersion: "479"
    uid: 3295e2c7-780e-412e-9fff-8b87778ddf83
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
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /cart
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
          type: Exact
          value: /cart
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-0","namespace":"infra"},"spec":{"hostnames":["blog.test"],"parentRefs":[{"name":"edge","namespace":"infra","port":80}],"rules":[{"backendRefs":[{"name":"one","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"absent","namespace":"blog","port":80}],"matches":[{"path":{"type":"Exact","value":"/img"}}]},{"backendRefs":[{"name":"idle","port":80}],"matches":[{"path":{"type":"Exact","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: route-0
    namespace: infra
    resourceVersion: "466"
    uid: b04eee35-db6b-48e9-bbd1-2e21eda71570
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
        name: absent
        namespace: blog
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /img
    - backendRefs:
      - group: ""
        kind: Service
        name: idle
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: ""
        observedGeneration: 1
        reason: Accepted
        status: "True"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: 'Cannot load HTTPBackendRef blog/absent: getting service: service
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
        port: 80
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-1","namespace":"infra"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"idle","namespace":"blog","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}]},{"backendRefs":[{"name":"absent","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: route-1
    namespace: infra
    resourceVersion: "469"
    uid: 3bf36756-1830-4e63-942b-704bfe302de2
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
          value: /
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
          value: /
    - backendRefs:
      - group: ""
        kind: Service
        name: absent
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: ""
        observedGeneration: 1
        reason: NoMatchingListenerHostname
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-6","namespace":"infra"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"absent","port":81}],"matches":[{"path":{"type":"Exact","value":"/"}}]},{"backendRefs":[{"name":"one","namespace":"shop","port":80}],"matches":[{"method":"GET","path":{"type":"PathPrefix","value":"/"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: route-6
    namespace: infra
    resourceVersion: "480"
    uid: 573720c1-d4aa-45e8-b97b-b3d2488d2663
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
        name: absent
        port: 81
        weight: 1
      matches:
      - path:
          type: Exact
          value: /
    - backendRefs:
      - group: ""
        kind: Service
        name: one
        namespace: shop
        port: 80
        weight: 1
      matches:
      - method: GET
        path:
          type: PathPrefix
          value: /
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: ""
        observedGeneration: 1
        reason: NoMatchingListenerHostname
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-2","namespace":"shop"},"spec":{"hostnames":["*.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"idle","port":80}],"matches":[{"method":"POST","path":{"type":"Exact","value":"/img"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: route-2
    namespace: shop
    resourceVersion: "471"
    uid: 0eb28a46-350a-4882-892f-28a3061799f5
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
      - method: POST
        path:
          type: Exact
          value: /img
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
        {"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"route-3","namespace":"shop"},"spec":{"hostnames":["api.shop.test"],"parentRefs":[{"name":"edge","namespace":"infra"}],"rules":[{"backendRefs":[{"name":"two","port":80}],"matches":[{"method":"GET","path":{"type":"Exact","value":"/cart/items"}}]},{"backendRefs":[{"name":"absent","namespace":"shop","port":80}],"matches":[{"path":{"type":"PathPrefix","value":"/img"}}]},{"backendRefs":[{"name":"absent","namespace":"blog","port":80}],"matches":[{"path":{"type":"Exact","value":"/cart/items"}}]}]}}
    creationTimestamp: "2026-12-30T05:36:08Z"
    generation: 1
    name: route-3
    namespace: shop
    resourceVersion: "473"
    uid: f2ad30b5-35e7-45d4-91f6-94d1c886bbce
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
      - method: GET
        path:
          type: Exact
          value: /cart/items
    - backendRefs:
      - group: ""
        kind: Service
        name: absent
        namespace: shop
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /img
    - backendRefs:
      - group: ""
        kind: Service
        name: absent
        namespace: blog
        port: 80
        weight: 1
      matches:
      - path:
          type: Exact
          value: /cart/items
  status:
    parents:
    - conditions:
      - lastTransitionTime: "2026-12-30T05:36:08Z"
        message: ""
        observedGeneration: 1
        reason: NotAllowedByListeners
        status: "False"
        type: Accepted
      - lastTransitionTime: "2026-12-30T05:36:08Z"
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
kind: List
metadata:
  resourceVersion: ""
