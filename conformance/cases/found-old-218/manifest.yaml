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
    status: 'False'
---
apiVersion: v1
kind: Endpoints
metadata:
  name: web
  namespace: default
  labels:
    app: web
  annotations:
    note: kept
subsets:
- addresses:
  - ip: 2001:db8::1
  - ip: 192.0.2.2
    hostname: h
  - ip: 192.0.2.1
    hostname: h
  ports:
  - name: dns
    port: 99
  - name: admin
    port: 88
- addresses:
  - ip: 2001:db8::1
    hostname: h
    nodeName: node-0
  - ip: 192.0.2.2
    hostname: h
  - ip: 192.0.2.1
  ports:
  - name: admin
    port: 88
  notReadyAddresses:
  - ip: 192.0.2.1
  - ip: 2001:db8::1
  - ip: 192.0.2.1
    hostname: h
- addresses:
  - ip: 192.0.2.2
    nodeName: node-0
  - ip: 192.0.2.2
  ports:
  - name: admin
    port: 88
---
apiVersion: v1
kind: Endpoints
metadata:
  name: db
  namespace: default
subsets:
- addresses:
  - ip: 192.0.2.10
    hostname: h
  ports:
  - name: dns
    port: 99
- addresses:
  - ip: 192.0.2.10
    hostname: h
  - ip: 192.0.2.1
  ports:
  - name: dns
    port: 99
  - name: http
    port: 99
  notReadyAddresses:
  - ip: 192.0.2.2
    hostname: h
  - ip: 192.0.2.1
  - ip: 2001:db8::1
- addresses:
  - ip: 2001:db8::1
  - ip: 192.0.2.10
  ports:
  - name: admin
    port: 99
  - name: dns
    port: 88
  notReadyAddresses:
  - ip: 192.0.2.10
    nodeName: node-0
  - ip: 192.0.2.2
  - ip: 192.0.2.1
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
  labels:
    app: web
spec:
  ports:
  - name: http
    port: 80
    protocol: UDP
    targetPort: admin
  type: LoadBalancer
  ipFamilyPolicy: RequireDualStack
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: default
spec:
  ports:
  - name: http
    port: 80
    protocol: UDP
    targetPort: 8080
  - name: admin
    port: 81
    protocol: TCP
    targetPort: admin
  type: NodePort
  ipFamilyPolicy: PreferDualStack
  ipFamilies:
  - IPv6
---
apiVersion: v1
kind: Service
metadata:
  name: db
  namespace: shop
  annotations:
    service.kubernetes.io/topology-mode: Disabled
spec:
  ports:
  - name: http
    port: 80
    protocol: UDP
  - name: dns
    port: 81
    protocol: TCP
    targetPort: 9090
  type: LoadBalancer
  selector:
    app: web
    tier: a
  externalName: Not_A_Name
---
apiVersion: v1
kind: Service
metadata:
  name: more
  namespace: default
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
  - name: http
    port: 81
    protocol: SCTP
    targetPort: dns
  - name: dns
    port: 82
    protocol: TCP
  type: LoadBalancer
  selector:
    app: api
  ipFamilies:
  - IPv6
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
  - name: http
    port: 80
    protocol: TCP
    targetPort: 8080
  - name: admin
    port: 81
    protocol: TCP
  selector:
    app: api
  ipFamilies:
  - IPv6
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-0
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
      protocol: UDP
    - name: admin
      containerPort: 8081
      protocol: SCTP
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: TCP
    - name: admin
      containerPort: 8081
      protocol: TCP
  hostname: two
  nodeName: node-1
  subdomain: a.b
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.2.2
  podIPs:
  - ip: 10.244.2.2
  - ip: fd00:10:244:1::2
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-1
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
      containerPort: 9090
      protocol: TCP
    - name: admin
      containerPort: 8081
      protocol: TCP
  hostname: one
  nodeName: node-1
status:
  phase: Unknown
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
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  hostname: two
  subdomain: web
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
    - name: dns
      containerPort: 8081
      protocol: UDP
    - name: http
      containerPort: 8080
      protocol: TCP
  nodeName: node-1
  restartPolicy: OnFailure
status:
  phase: Pending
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
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: UDP
    - name: dns
      containerPort: 8080
      protocol: TCP
  nodeName: node-1
status:
  phase: Pending
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.6
  podIPs:
  - ip: 10.244.1.6
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-5
  namespace: shop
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
  subdomain: api
  nodeName: node-1
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::7
  podIPs:
  - ip: fd00:10:244:1::7
  - ip: 10.244.1.7
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-6
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  - name: extra
    image: example.test/app:1
    ports: []
  nodeName: node-1
status:
  phase: Unknown
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::8
  podIPs:
  - ip: fd00:10:244:1::8
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-7
  namespace: shop
  labels:
    app: api
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  hostname: one
  subdomain: web
  nodeName: node-1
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
    app: api
    tier: a
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 9090
      protocol: SCTP
    - name: dns
      containerPort: 9090
      protocol: TCP
    - name: admin
      containerPort: 8081
      protocol: TCP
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
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  subdomain: db
  nodeName: node-0
  restartPolicy: OnFailure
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
    - name: http
      containerPort: 8080
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: SCTP
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.12
  podIPs:
  - ip: 10.244.1.12
  - ip: fd00:10:244:1::c
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-11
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
      protocol: UDP
    - name: http
      containerPort: 9090
      protocol: TCP
    - name: admin
      containerPort: 9090
      protocol: TCP
  hostname: one
  nodeName: node-0
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::d
  podIPs:
  - ip: fd00:10:244:1::d
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-12
  namespace: shop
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
      protocol: UDP
    - name: http
      containerPort: 9090
      protocol: SCTP
  nodeName: node-0
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::e
  podIPs:
  - ip: fd00:10:244:1::e
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-13
  namespace: shop
  labels:
    app: web
    tier: b
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: UDP
    - name: http
      containerPort: 8081
      protocol: TCP
    - name: dns
      containerPort: 8081
      protocol: TCP
  subdomain: a.b
  nodeName: node-1
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.15
  podIPs:
  - ip: 10.244.1.15
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-14
  namespace: shop
  labels:
    app: api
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
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: SCTP
    - name: http
      containerPort: 8081
      protocol: UDP
  hostname: two
  subdomain: api
  nodeName: node-1
status:
  phase: Succeeded
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.16
  podIPs:
  - ip: 10.244.2.16
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-15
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
    - name: http
      containerPort: 8080
      protocol: UDP
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: UDP
    - name: http
      containerPort: 9090
      protocol: SCTP
  hostname: two
  subdomain: web
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.17
  podIPs:
  - ip: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-16
  namespace: shop
  labels:
    app: api
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: SCTP
    - name: http
      containerPort: 8080
      protocol: TCP
    - name: admin
      containerPort: 8080
      protocol: TCP
  hostname: one
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::12
  podIPs:
  - ip: fd00:10:244:1::12
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-17
  namespace: shop
  labels:
    app: web
spec:
  containers:
  - name: main
    image: ' padded'
    ports:
    - name: http
      containerPort: 9090
      protocol: SCTP
    - name: dns
      containerPort: 9090
      protocol: SCTP
    - name: admin
      containerPort: 8080
      protocol: UDP
  hostname: two
  subdomain: web
  nodeName: node-1
  restartPolicy: Never
status:
  phase: Unknown
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::13
  podIPs:
  - ip: fd00:10:244:1::13
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-18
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
      protocol: UDP
    - name: admin
      containerPort: 8080
      protocol: SCTP
  - name: extra
    image: example.test/app:1
    ports: []
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8081
      protocol: TCP
  hostname: one
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.20
  podIPs:
  - ip: 10.244.2.20
