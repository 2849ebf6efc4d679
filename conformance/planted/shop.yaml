# A front end behind an Ingress, which finds two Services through a ConfigMap.
apiVersion: v1
kind: Service
metadata: {name: front, namespace: shop}
spec:
  selector: {app: front, part-of: shop}
  ports:
  - {name: main, port: 80, targetPort: http}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: front, namespace: shop}
spec:
  selector:
    matchLabels: {app: front}
  template:
    metadata:
      labels: {app: front, part-of: shop}
    spec:
      containers:
      - name: main
        image: example.test/front:1
        ports:
        - {name: http, containerPort: 3000}
        readinessProbe: {httpGet: {path: /ready, port: http}}
        livenessProbe: {httpGet: {path: /alive, port: http}}
        envFrom:
        - configMapRef: {name: addresses}
---
apiVersion: v1
kind: Service
metadata: {name: orders, namespace: shop}
spec:
  selector: {app: orders, part-of: shop}
  ports:
  - {name: main, port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders, namespace: shop}
spec:
  selector:
    matchLabels: {app: orders}
  template:
    metadata:
      labels: {app: orders, part-of: shop}
    spec:
      containers:
      - name: main
        image: example.test/orders:1
        ports:
        - {containerPort: 8080}
        readinessProbe: {httpGet: {path: /ready, port: 8080}}
        livenessProbe: {httpGet: {path: /alive, port: 8080}}
---
apiVersion: v1
kind: Service
metadata: {name: search, namespace: shop}
spec:
  selector: {app: search, part-of: shop}
  ports:
  - {name: main, port: 9200, targetPort: http}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: shop}
spec:
  selector:
    matchLabels: {app: search}
  template:
    metadata:
      labels: {app: search, part-of: shop}
    spec:
      containers:
      - name: main
        image: example.test/search:1
        ports:
        - {name: http, containerPort: 9200}
        readinessProbe: {httpGet: {path: /ready, port: 9200}}
        livenessProbe: {httpGet: {path: /alive, port: 9200}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: orders, namespace: shop}
spec:
  podSelector:
    matchLabels: {app: orders}
  ingress:
  - ports: [{port: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: search, namespace: shop}
spec:
  podSelector:
    matchLabels: {app: search}
  ingress:
  - ports: [{port: http}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: addresses, namespace: shop}
data:
  ORDERS_URL: http://orders:80/api
  SEARCH_ADDR: search:9200
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: front, namespace: shop}
spec:
  defaultBackend:
    service: {name: front, port: {number: 80}}
