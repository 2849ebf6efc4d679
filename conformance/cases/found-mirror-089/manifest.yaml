apiVersion: v1
kind: Node
metadata:
  name: node-0
  labels:
    kubernetes.io/os: windows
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
kind: Node
metadata:
  name: node-2
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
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
kind: Endpoints
metadata:
  name: api
  namespace: default
subsets:
- addresses:
  - ip: 192.0.2.2
  - ip: 192.0.2.1
    nodeName: node-0
  - ip: 192.0.2.1
    hostname: h
  ports:
  - name: dns
    port: 99
- addresses:
  - ip: 192.0.2.2
  - ip: 192.0.2.10
  - ip: 192.0.2.10
  ports:
  - name: dns
    port: 99
  - name: http
    port: 88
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
    protocol: UDP
    targetPort: 8080
    appProtocol: http
  selector:
    app: api
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: default
  labels:
    app: web
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
    targetPort: 9090
  - name: http
    port: 81
    protocol: SCTP
    targetPort: 8080
    appProtocol: http
  publishNotReadyAddresses: true
  ipFamilyPolicy: RequireDualStack
---
apiVersion: v1
kind: Service
metadata:
  name: db
  namespace: shop
  labels:
    app: web
spec:
  ports:
  - name: dns
    port: 80
    protocol: UDP
    targetPort: 9090
  selector:
    app: api
  ipFamilyPolicy: RequireDualStack
---
apiVersion: v1
kind: Service
metadata:
  name: more
  namespace: default
  labels:
    app: api
    tier: b
spec:
  ports:
  - name: admin
    port: 80
    protocol: SCTP
    targetPort: 9090
  - name: http
    port: 81
    protocol: SCTP
    targetPort: 9090
  - name: dns
    port: 82
    protocol: TCP
    targetPort: dns
  selector:
    app: api
    tier: a
  ipFamilyPolicy: PreferDualStack
  ipFamilies:
  - IPv6
---
apiVersion: v1
kind: Service
metadata:
  name: other
  namespace: default
  annotations:
    service.kubernetes.io/topology-mode: Disabled
spec:
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: admin
  - name: admin
    port: 81
    protocol: TCP
  selector:
    app: web
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-0
  namespace: default
  labels:
    app: api
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: TCP
    - name: http
      containerPort: 8081
      protocol: TCP
    restartPolicy: Always
  subdomain: a.b
  nodeName: node-1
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
  namespace: shop
  labels:
    app: api
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: SCTP
  nodeName: node-1
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.3
  podIPs:
  - ip: 10.244.1.3
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-2
  namespace: shop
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
      containerPort: 8080
      protocol: TCP
  nodeName: node-0
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.1.4
  podIPs:
  - ip: 10.244.1.4
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-3
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: SCTP
    - name: dns
      containerPort: 8080
      protocol: SCTP
  subdomain: api
  nodeName: node-1
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::5
  podIPs:
  - ip: fd00:10:244:1::5
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-4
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
      protocol: TCP
  initContainers:
  - name: side
    image: example.test/app:1
    ports: []
    restartPolicy: Always
  subdomain: a.b
  nodeName: node-3
  restartPolicy: Never
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-5
  namespace: shop
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
    readinessProbe:
      tcpSocket:
        port: http
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: SCTP
  hostname: two
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.7
  podIPs:
  - ip: 10.244.2.7
  - ip: fd00:10:244:1::7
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
    ports: []
  hostname: two
  nodeName: node-3
  restartPolicy: Never
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::8
  podIPs:
  - ip: fd00:10:244:1::8
  - ip: 10.244.2.8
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
      containerPort: 9090
      protocol: SCTP
    - name: admin
      containerPort: 8081
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 9090
      protocol: UDP
  subdomain: db
  nodeName: node-1
  restartPolicy: Never
  hostname: Upper
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.1.9
  podIPs:
  - ip: 10.244.1.9
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-8
  namespace: default
  labels:
    app: api
    tier: a
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: TCP
    - name: http
      containerPort: 8080
      protocol: TCP
    - name: admin
      containerPort: 9090
      protocol: SCTP
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: SCTP
    - name: http
      containerPort: 8080
      protocol: SCTP
  hostname: one
  subdomain: api
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-9
  namespace: default
  labels:
    app: web
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 9090
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: UDP
  nodeName: node-1
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::b
  podIPs:
  - ip: fd00:10:244:1::b
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-10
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
      protocol: UDP
  subdomain: web
  nodeName: node-0
  hostname: Upper
status:
  phase: Unknown
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::c
  podIPs:
  - ip: fd00:10:244:1::c
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-11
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
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: TCP
  hostname: two
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.13
  podIPs:
  - ip: 10.244.2.13
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-12
  namespace: default
  labels:
    app: api
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: SCTP
    - name: dns
      containerPort: 8081
      protocol: SCTP
    - name: admin
      containerPort: 8080
      protocol: UDP
  - name: extra
    image: example.test/app:1
    ports: []
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: TCP
  nodeName: node-2
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.1.14
  podIPs:
  - ip: 10.244.1.14
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-13
  namespace: default
  labels:
    app: api
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: TCP
    - name: http
      containerPort: 8081
      protocol: TCP
  nodeName: node-2
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.2.15
  podIPs:
  - ip: 10.244.2.15
