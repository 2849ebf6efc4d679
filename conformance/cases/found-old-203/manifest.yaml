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
    cpu: '8'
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
    kubernetes.io/os: windows
    topology.kubernetes.io/zone: zone-2
spec:
  taints:
  - key: kept
    effect: NoSchedule
status:
  allocatable:
    cpu: '4'
  conditions:
  - type: Ready
    status: 'False'
---
apiVersion: v1
kind: Endpoints
metadata:
  name: web
  namespace: default
subsets:
- addresses:
  - ip: 192.0.2.1
    nodeName: node-0
  - ip: 192.0.2.10
  ports:
  - name: http
    port: 88
- addresses:
  - ip: 192.0.2.2
  - ip: 192.0.2.2
    nodeName: node-0
  - ip: 192.0.2.2
    nodeName: node-0
  ports:
  - name: http
    port: 99
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
spec:
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8080
  - name: admin
    port: 81
    protocol: UDP
    targetPort: admin
  selector:
    app: web
  type: ExternalName
  externalName: db.example.test
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: default
  annotations:
    a b: c
spec:
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: http
  - name: dns
    port: 81
    protocol: UDP
  - name: admin
    port: 82
    protocol: TCP
    targetPort: admin
    appProtocol: http
  type: LoadBalancer
  selector:
    app: web
  ipFamilies:
  - IPv6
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
    targetPort: admin
    appProtocol: http
  - name: dns
    port: 81
    protocol: UDP
    targetPort: 8080
  - name: http
    port: 82
    protocol: UDP
  type: LoadBalancer
  selector:
    app: api
  publishNotReadyAddresses: true
  ipFamilyPolicy: RequireDualStack
---
apiVersion: v1
kind: Service
metadata:
  name: more
  namespace: default
  annotations:
    service.kubernetes.io/topology-aware-hints: Auto
  labels:
    app: api
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
    targetPort: admin
  type: NodePort
---
apiVersion: v1
kind: Service
metadata:
  name: other
  namespace: default
spec:
  ports:
  - name: http
    port: 80
    protocol: TCP
    appProtocol: http
  - name: admin
    port: 81
    protocol: TCP
    targetPort: 9090
  - name: dns
    port: 82
    protocol: TCP
    targetPort: http
  type: NodePort
  selector:
    app: web
    tier: a
  ipFamilies:
  - IPv6
  externalIPs:
  - 127.0.0.1
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-0
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: UDP
    - name: admin
      containerPort: 8080
      protocol: TCP
  subdomain: db
  nodeName: node-2
  restartPolicy: Never
status:
  phase: Succeeded
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.2
  podIPs:
  - ip: 10.244.1.2
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-1
  namespace: default
  labels:
    app: web
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: UDP
    - name: dns
      containerPort: 8081
      protocol: TCP
    - name: admin
      containerPort: 9090
      protocol: UDP
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
  nodeName: node-2
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.2.3
  podIPs:
  - ip: 10.244.2.3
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
    ports: []
  subdomain: api
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.4
  podIPs:
  - ip: 10.244.2.4
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-3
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
      containerPort: 9090
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: SCTP
    - name: http
      containerPort: 8081
      protocol: TCP
  hostname: one
  subdomain: api
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::5
  podIPs:
  - ip: fd00:10:244:1::5
  - ip: 10.244.1.5
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-4
  namespace: shop
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  nodeName: node-0
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.6
  podIPs:
  - ip: 10.244.2.6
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
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 9090
      protocol: TCP
  nodeName: node-0
  restartPolicy: always
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'False'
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
    app: web
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: TCP
  hostname: two
  subdomain: web
  nodeName: node-1
status:
  phase: Unknown
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.8
  podIPs:
  - ip: 10.244.1.8
  - ip: fd00:10:244:1::8
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-7
  namespace: default
  labels:
    app: web
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: TCP
  nodeName: node-2
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::9
  podIPs:
  - ip: fd00:10:244:1::9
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
    - containerPort: 1
      name: a
    - containerPort: 2
      name: a
  hostname: one
  subdomain: db
  nodeName: node-0
  restartPolicy: OnFailure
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
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
    - name: dns
      containerPort: 8081
      protocol: UDP
    - name: admin
      containerPort: 9090
      protocol: TCP
    livenessProbe:
      tcpSocket:
        port: 1
      successThreshold: 2
  - name: extra
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: UDP
    - name: http
      containerPort: 8080
      protocol: TCP
    - name: admin
      containerPort: 8080
      protocol: SCTP
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.11
  podIPs:
  - ip: 10.244.2.11
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-10
  namespace: shop
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: TCP
    - name: admin
      containerPort: 8080
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: SCTP
    readinessProbe: {}
  nodeName: node-2
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.12
  podIPs:
  - ip: 10.244.1.12
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-11
  namespace: default
  labels:
    app: api
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
    readinessProbe: {}
  subdomain: api
  nodeName: node-2
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::d
  podIPs:
  - ip: fd00:10:244:1::d
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-12
  namespace: default
  labels:
    app: api
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - containerPort: 1
      name: a
    - containerPort: 2
      name: a
  subdomain: api
  nodeName: node-1
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.14
  podIPs:
  - ip: 10.244.2.14
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-13
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  nodeName: node-1
  restartPolicy: Never
  subdomain: a.b
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::f
  podIPs:
  - ip: fd00:10:244:1::f
  - ip: 10.244.1.15
