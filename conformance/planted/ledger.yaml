# An API that declares no port, behind a route, and its database.
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: shop}
spec:
  selector: {app: ledger, part-of: shop}
  ports:
  - {name: main, port: 80, targetPort: 5000}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: shop}
spec:
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger, part-of: shop}
    spec:
      containers:
      - name: main
        image: example.test/ledger:1
        readinessProbe: {httpGet: {path: /ready, port: 5000}}
        livenessProbe: {httpGet: {path: /alive, port: 5000}}
        env:
        - {name: PORT, value: "5000"}
        - {name: DATABASE_URL, value: "postgres://books.shop.svc:5432/ledger"}
---
apiVersion: v1
kind: Service
metadata: {name: books, namespace: shop}
spec:
  selector: {app: books, part-of: shop}
  ports:
  - {name: main, port: 5432, targetPort: 5432}
---
apiVersion: v1
kind: Service
metadata: {name: books-peers, namespace: shop}
spec:
  clusterIP: None
  selector: {app: books, part-of: shop}
  ports:
  - {name: main, port: 5432, targetPort: 5432}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: books, namespace: shop}
spec:
  serviceName: books-peers
  selector:
    matchLabels: {app: books}
  template:
    metadata:
      labels: {app: books, part-of: shop}
    spec:
      serviceAccountName: books
      containers:
      - name: main
        image: example.test/books:1
        ports:
        - {containerPort: 5432}
        readinessProbe: {tcpSocket: {port: 5432}}
        livenessProbe: {tcpSocket: {port: 5432}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: books, namespace: shop}
spec:
  podSelector:
    matchLabels: {app: books}
  ingress:
  - ports: [{port: 5432}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: ledger, namespace: shop}
spec:
  parentRefs: [{name: edge}]
  rules:
  - backendRefs: [{name: ledger, port: 80}]
