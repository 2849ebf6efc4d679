apiVersion: v1
kind: Service
metadata:
  name: kiada
  namespace: kiada
spec:
  selector:
    app: kiada
  ports:
  - name: http
    port: 80
    targetPort: 8080
  - name: https
    port: 443
    targetPort: 8443
---
apiVersion: v1
kind: Pod
metadata:
  name: kiada-001
  namespace: kiada
  labels:
    app: kiada
spec:
  nodeName: kind-worker2
  containers:
  - name: kiada
    image: example.test/kiada:1
    readinessProbe:
      httpGet:
        port: 8080
    livenessProbe:
      tcpSocket:
        port: 8443
status:
  phase: Running
  podIP: 10.244.2.4
  conditions:
  - type: Ready
    status: "True"
---
apiVersion: v1
kind: Pod
metadata:
  name: kiada-002
  namespace: kiada
  labels:
    app: kiada
  resourceVersion: "2950"
  uid: 18cea623-0818-4ff1-9fb2-cddcf5d138c3
spec:
  nodeName: kind-worker
  containers:
  - name: kiada
    image: example.test/kiada:1
    readinessProbe:
      httpGet:
        port: 8080
    livenessProbe:
      tcpSocket:
        port: 8443
status:
  phase: Running
  podIP: 10.244.1.7
  conditions:
  - type: Ready
    status: "True"
---
apiVersion: v1
kind: Pod
metadata:
  name: kiada-003
  namespace: kiada
  labels:
    app: kiada
spec:
  nodeName: kind-worker
  containers:
  - name: kiada
    image: example.test/kiada:1
    readinessProbe:
      httpGet:
        port: 8080
    livenessProbe:
      tcpSocket:
        port: 8443
status:
  phase: Running
  podIP: 10.244.1.8
  conditions:
  - type: Ready
    status: "True"
---
apiVersion: v1
kind: Pod
metadata:
  name: kiada-canary
  namespace: kiada
  labels:
    app: kiada
spec:
  nodeName: kind-worker2
  containers:
  - name: kiada
    image: example.test/kiada:1
    readinessProbe:
      httpGet:
        port: 8080
    livenessProbe:
      tcpSocket:
        port: 8443
status:
  phase: Running
  podIP: 10.244.2.5
  conditions:
  - type: Ready
    status: "True"
---
apiVersion: v1
kind: Pod
metadata:
  name: quiz
  namespace: kiada
  labels:
    app: quiz
spec:
  nodeName: kind-worker
  containers:
  - name: quiz
    image: example.test/quiz:1
    readinessProbe:
      httpGet:
        port: 8080
status:
  phase: Running
  podIP: 10.244.1.9
  conditions:
  - type: Ready
    status: "True"
