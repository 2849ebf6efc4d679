apiVersion: v1
kind: Service
metadata:
  name: NAME
  namespace: default
spec:
  selector:
    app: NAME
  ports:
  - port: 80
    targetPort: http
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: NAME
spec:
  replicas: 2
  selector:
    matchLabels:
      app: NAME
  template:
    metadata:
      labels:
        app: NAME
    spec:
      containers:
      - name: main
        image: example.test/NAME:1
        args:
        - --listen=0.0.0.0:PORT
        ports:
        - name: http
          containerPort: PORT
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: NAME
spec:
  podSelector:
    matchLabels:
      app: NAME
  ingress:
  - from:
    - podSelector:
        matchLabels:
          role: client
    ports:
    - port: PORT
