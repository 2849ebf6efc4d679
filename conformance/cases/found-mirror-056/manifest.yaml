apiVersion: v1
kind: Node
metadata:
  name: node-0
  labels:
    kubernetes.io/os: linux
spec: {}
status:
  allocatable:
    cpu: '4'
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels:
    kubernetes.io/os: linux
spec:
  taints:
  - key: kept
    effect: NoSchedule
status:
  allocatable:
    cpu: '8'
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels:
    kubernetes.io/os: linux
spec: {}
status:
  allocatable:
    cpu: '4'
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels:
    kubernetes.io/os: linux
spec:
  taints:
  - key: kept
    effect: NoSchedule
status:
  allocatable:
    cpu: '8'
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Endpoints
metadata:
  name: web
  namespace: default
  labels:
    app: api
subsets:
- addresses:
  - ip: 2001:db8::1
  ports:
  - name: dns
    port: 88
- addresses:
  - ip: 192.0.2.10
    nodeName: node-0
  - ip: 192.0.2.1
    nodeName: node-0
  - ip: 192.0.2.10
  ports:
  - name: dns
    port: 99
  - name: admin
    port: 99
- addresses:
  - ip: 192.0.2.1
  ports:
  - name: http
    port: 99
  notReadyAddresses:
  - ip: 192.0.2.10
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
    targetPort: admin
  - name: dns
    port: 81
    protocol: SCTP
    targetPort: dns
    appProtocol: http
  - name: http
    port: 82
    protocol: TCP
    targetPort: 8080
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: default
spec:
  ports:
  - name: dns
    port: 80
    protocol: TCP
    targetPort: 9090
  - name: admin
    port: 81
    protocol: TCP
---
apiVersion: v1
kind: Service
metadata:
  name: db
  namespace: default
  annotations:
    service.kubernetes.io/topology-mode: auto
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
  - name: http
    port: 81
    protocol: UDP
    targetPort: http
  - name: dns
    port: 82
    protocol: TCP
    targetPort: admin
    appProtocol: http
  selector:
    app: web
  trafficDistribution: PreferSameZone
---
apiVersion: v1
kind: Service
metadata:
  name: more
  namespace: default
  annotations:
    service.kubernetes.io/topology-mode: auto
spec:
  ports:
  - name: admin
    port: 80
    protocol: UDP
    targetPort: 9090
  sessionAffinityConfig:
    clientIP:
      timeoutSeconds: 9
---
apiVersion: v1
kind: Service
metadata:
  name: other
  namespace: default
  labels:
    app: api
    tier: b
spec:
  ports:
  - name: dns
    port: 80
    protocol: TCP
    targetPort: admin
  - name: http
    port: 81
    protocol: TCP
    targetPort: http
  - name: admin
    port: 82
    protocol: TCP
    targetPort: http
  selector:
    app: web
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: db-1
  namespace: shop
  labels:
    kubernetes.io/service-name: db
addressType: IPv4
endpoints:
- addresses:
  - 192.0.2.5
  conditions:
    ready: true
ports:
- name: admin
  port: 88
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-0
  namespace: shop
  labels:
    app: api
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8081
      protocol: TCP
    livenessProbe:
      tcpSocket:
        port: 1
      successThreshold: 2
  - name: extra
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8081
      protocol: UDP
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::2
  podIPs:
  - ip: fd00:10:244:1::2
  - ip: 10.244.1.2
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-1
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8081
      protocol: TCP
    - name: http
      containerPort: 9090
      protocol: TCP
    - name: admin
      containerPort: 8080
      protocol: TCP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.3
  podIPs:
  - ip: 10.244.1.3
  - ip: fd00:10:244:1::3
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-2
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 9090
      protocol: TCP
    - name: dns
      containerPort: 8080
      protocol: TCP
    - name: admin
      containerPort: 8080
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports: []
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: TCP
    - name: http
      containerPort: 8080
      protocol: TCP
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.4
  podIPs:
  - ip: 10.244.2.4
  - ip: fd00:10:244:1::4
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-3
  namespace: shop
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
  hostname: two
  subdomain: api
  nodeName: node-3
  restartPolicy: Never
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-4
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: SCTP
  hostname: two
  nodeName: node-0
  restartPolicy: OnFailure
status:
  phase: Succeeded
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::6
  podIPs:
  - ip: fd00:10:244:1::6
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-5
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: TCP
    - name: http
      containerPort: 8081
      protocol: SCTP
  - name: extra
    image: example.test/app:1
    ports: []
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.7
  podIPs:
  - ip: 10.244.1.7
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-6
  namespace: shop
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  nodeName: node-1
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.8
  podIPs:
  - ip: 10.244.2.8
  - ip: fd00:10:244:1::8
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-7
  namespace: default
  labels:
    app: api
    tier: b
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: SCTP
    - name: http
      containerPort: 9090
      protocol: TCP
    - name: dns
      containerPort: 8081
      protocol: SCTP
  nodeName: node-3
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::9
  podIPs:
  - ip: fd00:10:244:1::9
  - ip: 10.244.2.9
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-8
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: SCTP
    - name: dns
      containerPort: 8080
      protocol: TCP
    - name: http
      containerPort: 9090
      protocol: UDP
    readinessProbe:
      tcpSocket:
        port: 0
  nodeName: node-3
status:
  phase: Unknown
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.10
  podIPs:
  - ip: 10.244.2.10
  - ip: fd00:10:244:1::a
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-9
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  subdomain: web
  nodeName: node-3
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.11
  podIPs:
  - ip: 10.244.1.11
  - ip: fd00:10:244:1::b
---
apiVersion: batch/v1
kind: Job
metadata:
  name: work-0
  namespace: default
spec:
  template:
    metadata:
      labels:
        app: web
        owner: w0
    spec:
      containers:
      - name: main
        image: example.test/app:1
        ports:
        - name: dns
          containerPort: 8080
          protocol: TCP
      - name: extra
        image: example.test/app:1
        ports: []
      subdomain: api
      restartPolicy: Never
  parallelism: 1
  suspend: true
  completions: 2
  completionMode: NonIndexed
