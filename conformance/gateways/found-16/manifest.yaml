apiVersion: v1
kind: Namespace
metadata:
  name: infra
  labels:
    public: 'no'
---
apiVersion: v1
kind: Service
metadata:
  name: one
  namespace: infra
spec:
  selector:
    app: one
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: one
  namespace: infra
  labels:
    app: one
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.1.1
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Service
metadata:
  name: two
  namespace: infra
spec:
  selector:
    app: two
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: two
  namespace: infra
  labels:
    app: two
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.1.2
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Service
metadata:
  name: idle
  namespace: infra
spec:
  selector:
    app: idle
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: idle
  namespace: infra
  labels:
    app: idle
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.1.3
  conditions:
  - type: Ready
    status: 'False'
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    public: 'no'
---
apiVersion: v1
kind: Service
metadata:
  name: one
  namespace: shop
spec:
  selector:
    app: one
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: one
  namespace: shop
  labels:
    app: one
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.2.1
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Service
metadata:
  name: two
  namespace: shop
spec:
  selector:
    app: two
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: two
  namespace: shop
  labels:
    app: two
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.2.2
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Service
metadata:
  name: idle
  namespace: shop
spec:
  selector:
    app: idle
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: idle
  namespace: shop
  labels:
    app: idle
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.2.3
  conditions:
  - type: Ready
    status: 'False'
---
apiVersion: v1
kind: Namespace
metadata:
  name: blog
  labels:
    public: 'no'
---
apiVersion: v1
kind: Service
metadata:
  name: one
  namespace: blog
spec:
  selector:
    app: one
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: one
  namespace: blog
  labels:
    app: one
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.3.1
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Service
metadata:
  name: two
  namespace: blog
spec:
  selector:
    app: two
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: two
  namespace: blog
  labels:
    app: two
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.3.2
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Service
metadata:
  name: idle
  namespace: blog
spec:
  selector:
    app: idle
  ports:
  - port: 80
    targetPort: 9000
---
apiVersion: v1
kind: Pod
metadata:
  name: idle
  namespace: blog
  labels:
    app: idle
spec:
  nodeName: kind-worker
  containers:
  - name: c
    image: example.test/app
    ports:
    - containerPort: 9000
status:
  phase: Running
  podIP: 10.244.3.3
  conditions:
  - type: Ready
    status: 'False'
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: traefik
spec:
  controllerName: traefik.io/gateway-controller
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: edge
  namespace: infra
spec:
  gatewayClassName: traefik
  listeners:
  - name: p80
    port: 80
    protocol: HTTP
    allowedRoutes:
      namespaces:
        from: Same
    hostname: blog.test
  - name: p8080
    port: 8080
    protocol: HTTP
    allowedRoutes:
      namespaces:
        from: All
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: ReferenceGrant
metadata:
  name: grant-0
  namespace: blog
spec:
  from:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    namespace: shop
  to:
  - group: ''
    kind: Service
    name: one
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: ReferenceGrant
metadata:
  name: grant-1
  namespace: infra
spec:
  from:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    namespace: blog
  to:
  - group: ''
    kind: Service
    name: one
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: ReferenceGrant
metadata:
  name: grant-2
  namespace: shop
spec:
  from:
  - group: gateway.networking.k8s.io
    kind: HTTPRoute
    namespace: infra
  to:
  - group: ''
    kind: Service
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: route-0
  namespace: infra
spec:
  parentRefs:
  - name: edge
    namespace: infra
    sectionName: other
  hostnames:
  - blog.test
  rules:
  - matches:
    - path:
        type: Exact
        value: /
    backendRefs:
    - name: one
      port: 80
      namespace: shop
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: route-1
  namespace: infra
spec:
  parentRefs:
  - name: edge
    namespace: infra
  hostnames:
  - blog.test
  rules:
  - matches:
    - path:
        type: Exact
        value: /cart/items
    backendRefs:
    - name: one
      port: 80
  - matches:
    - path:
        type: PathPrefix
        value: /img
      method: POST
    backendRefs:
    - name: one
      port: 80
      namespace: shop
  - matches:
    - path:
        type: PathPrefix
        value: /
      headers:
      - name: Track
        value: beta
    backendRefs:
    - name: one
      port: 80
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: route-2
  namespace: infra
spec:
  parentRefs:
  - name: edge
    namespace: infra
  hostnames:
  - blog.test
  rules:
  - matches:
    - path:
        type: PathPrefix
        value: /
    backendRefs:
    - name: one
      port: 80
  - matches:
    - path:
        type: Exact
        value: /
      method: POST
    backendRefs:
    - name: one
      port: 81
      namespace: infra
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: route-3
  namespace: shop
spec:
  parentRefs:
  - name: edge
    namespace: infra
  hostnames:
  - '*.shop.test'
  rules:
  - matches:
    - path:
        type: PathPrefix
        value: /img
      headers:
      - name: Track
        value: beta
    filters:
    - type: RequestRedirect
      requestRedirect:
        scheme: https
        statusCode: 301
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: route-4
  namespace: infra
spec:
  parentRefs:
  - name: edge
    namespace: infra
  hostnames:
  - www.shop.test
  rules:
  - matches:
    - path:
        type: Exact
        value: /img
    filters:
    - type: RequestRedirect
      requestRedirect:
        scheme: https
        statusCode: 302
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: route-5
  namespace: blog
spec:
  parentRefs:
  - name: edge
    namespace: infra
  hostnames:
  - api.shop.test
  rules:
  - matches:
    - path:
        type: Exact
        value: /cart/items
    backendRefs:
    - name: two
      port: 80
  - matches:
    - path:
        type: PathPrefix
        value: /
    backendRefs:
    - name: one
      port: 80
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: route-6
  namespace: infra
spec:
  parentRefs:
  - name: edge
    namespace: infra
    port: 80
  hostnames:
  - www.shop.test
  rules:
  - matches:
    - path:
        type: PathPrefix
        value: /cart/items
    backendRefs:
    - name: one
      port: 80
  - matches:
    - path:
        type: Exact
        value: /cart/items
      headers:
      - name: Track
        value: beta
    backendRefs:
    - name: one
      port: 80
      namespace: blog
  - matches:
    - path:
        type: PathPrefix
        value: /img
      method: GET
    filters:
    - type: RequestRedirect
      requestRedirect:
        scheme: https
        statusCode: 301
