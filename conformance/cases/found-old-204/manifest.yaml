apiVersion: v1
kind: Node
metadata:
  name: node-0
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-0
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
    kubernetes.io/os: windows
    topology.kubernetes.io/zone: zone-1
spec: {}
status:
  allocatable:
    cpu: '4'
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Endpoints
metadata:
  name: web
  namespace: default
subsets:
- addresses:
  - ip: 2001:db8::1
    hostname: h
  - ip: 2001:db8::1
    nodeName: node-0
  - ip: 192.0.2.1
  ports:
  - name: dns
    port: 88
  - name: admin
    port: 99
- addresses:
  - ip: 192.0.2.1
  - ip: 192.0.2.2
  ports:
  - name: dns
    port: 99
  notReadyAddresses:
  - ip: 2001:db8::1
  - ip: 2001:db8::1
  - ip: 192.0.2.2
    hostname: h
- addresses:
  - ip: 2001:db8::1
    hostname: h
  ports:
  - name: dns
    port: 99
  - name: http
    port: 99
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
  annotations:
    service.kubernetes.io/topology-aware-hints: Auto
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
    targetPort: 8080
  - name: http
    port: 81
    protocol: TCP
    targetPort: 9090
  clusterIP: None
  selector:
    app: web
  ipFamilyPolicy: RequireDualStack
  sessionAffinityConfig:
    clientIP:
      timeoutSeconds: 0
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: default
  labels:
    app: api
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
    targetPort: dns
  - name: dns
    port: 81
    protocol: SCTP
    targetPort: 9090
  - name: http
    port: 82
    protocol: TCP
    targetPort: 9090
    appProtocol: http
  selector:
    app: web
---
apiVersion: v1
kind: Service
metadata:
  name: db
  namespace: default
spec:
  ports:
  - name: admin
    port: 80
    protocol: SCTP
    targetPort: 8080
  - name: dns
    port: 81
    protocol: TCP
    targetPort: admin
    appProtocol: http
  - name: http
    port: 82
    protocol: TCP
  publishNotReadyAddresses: true
---
apiVersion: v1
kind: Service
metadata:
  name: more
  namespace: default
  annotations:
    service.kubernetes.io/topology-mode: Auto
  labels:
    app: web
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
    targetPort: http
  - name: http
    port: 81
    protocol: UDP
    targetPort: dns
  selector:
    app: api
    tier: a
  publishNotReadyAddresses: true
  ipFamilyPolicy: RequireDualStack
---
apiVersion: v1
kind: Service
metadata:
  name: other
  namespace: default
  annotations:
    service.kubernetes.io/topology-aware-hints: auto
  labels:
    app: api
spec:
  ports:
  - name: admin
    port: 80
    protocol: UDP
    targetPort: dns
  clusterIP: None
  selector:
    app: web
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-0
  namespace: shop
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: TCP
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.2
  podIPs:
  - ip: 10.244.2.2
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
      containerPort: 9090
      protocol: UDP
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: http
      containerPort: 8080
      protocol: TCP
  hostname: one
  nodeName: node-1
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::3
  podIPs:
  - ip: fd00:10:244:1::3
  - ip: 10.244.1.3
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-2
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: http
      containerPort: 9090
      protocol: SCTP
  hostname: two
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-3
  namespace: default
  labels:
    app: api
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: SCTP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.5
  podIPs:
  - ip: 10.244.1.5
  - ip: fd00:10:244:1::5
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-4
  namespace: default
  labels:
    app: api
    tier: a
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
    ports:
    - name: dns
      containerPort: 9090
      protocol: SCTP
  subdomain: web
  nodeName: node-1
  restartPolicy: always
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::6
  podIPs:
  - ip: fd00:10:244:1::6
  - ip: 10.244.2.6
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
    - name: dns
      containerPort: 8080
      protocol: TCP
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: http
      containerPort: 8081
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports: []
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-6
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
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: TCP
    - name: http
      containerPort: 9090
      protocol: TCP
    readinessProbe: {}
  hostname: one
  nodeName: node-1
  restartPolicy: OnFailure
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
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8081
      protocol: TCP
  nodeName: node-0
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.2.9
  podIPs:
  - ip: 10.244.2.9
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-8
  namespace: default
  labels:
    app: web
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
    ports:
    - name: http
      containerPort: 8081
      protocol: TCP
    - name: admin
      containerPort: 9090
      protocol: SCTP
    - name: dns
      containerPort: 8081
      protocol: UDP
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: SCTP
  subdomain: web
  nodeName: node-0
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::a
  podIPs:
  - ip: fd00:10:244:1::a
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-9
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: TCP
    - name: admin
      containerPort: 8080
      protocol: UDP
    - name: http
      containerPort: 8080
      protocol: TCP
  nodeName: node-1
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::b
  podIPs:
  - ip: fd00:10:244:1::b
  - ip: 10.244.1.11
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-10
  namespace: shop
  labels:
    app: web
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8081
      protocol: SCTP
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-11
  namespace: default
  labels:
    app: api
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  initContainers:
  - name: side
    image: example.test/app:1
    ports: []
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.13
  podIPs:
  - ip: 10.244.1.13
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-12
  namespace: default
  labels:
    app: web
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: SCTP
    - name: http
      containerPort: 8081
      protocol: TCP
  subdomain: db
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::e
  podIPs:
  - ip: fd00:10:244:1::e
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-13
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: UDP
    - name: dns
      containerPort: 9090
      protocol: TCP
  nodeName: node-0
  hostname: Upper
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.1.15
  podIPs:
  - ip: 10.244.1.15
  - ip: fd00:10:244:1::f
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-14
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: TCP
    - name: dns
      containerPort: 8080
      protocol: TCP
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.16
  podIPs:
  - ip: 10.244.1.16
  - ip: fd00:10:244:1::10
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-15
  namespace: shop
  labels:
    app: api
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: dns
      containerPort: 8080
      protocol: TCP
  hostname: one
  subdomain: db
  nodeName: node-1
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::11
  podIPs:
  - ip: fd00:10:244:1::11
  - ip: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-16
  namespace: shop
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 9090
      protocol: UDP
  hostname: one
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.18
  podIPs:
  - ip: 10.244.2.18
  - ip: fd00:10:244:1::12
