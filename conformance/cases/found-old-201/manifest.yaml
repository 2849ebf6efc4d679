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
    cpu: 3500m
  conditions:
  - type: Ready
    status: 'False'
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
spec:
  taints:
  - key: kept
    effect: PreferNoSchedule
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
kind: Endpoints
metadata:
  name: web
  namespace: default
subsets:
- addresses:
  - ip: 192.0.2.2
    nodeName: node-0
  - ip: 192.0.2.1
    nodeName: node-0
  - ip: 2001:db8::1
  ports:
  - name: admin
    port: 99
  - name: http
    port: 99
---
apiVersion: v1
kind: Endpoints
metadata:
  name: api
  namespace: default
subsets:
- addresses:
  - ip: 2001:db8::1
  ports:
  - name: http
    port: 99
- addresses:
  - ip: 192.0.2.10
  - ip: 192.0.2.10
    nodeName: node-0
  ports:
  - name: http
    port: 99
- addresses:
  - ip: 2001:db8::1
  ports:
  - name: http
    port: 88
  - name: admin
    port: 99
  notReadyAddresses:
  - ip: 2001:db8::1
  - ip: 2001:db8::1
    hostname: h
  - ip: 192.0.2.2
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
  annotations:
    service.kubernetes.io/topology-mode: Auto
spec:
  ports:
  - name: admin
    port: 80
    protocol: SCTP
    targetPort: 8080
  - name: http
    port: 81
    protocol: TCP
    targetPort: dns
  - name: dns
    port: 82
    protocol: SCTP
    targetPort: http
  selector:
    app: web
  ipFamilies:
  - IPv6
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: shop
  annotations:
    service.kubernetes.io/topology-aware-hints: Auto
spec:
  ports:
  - name: dns
    port: 80
    protocol: UDP
    targetPort: 8080
  - name: http
    port: 81
    protocol: TCP
  type: LoadBalancer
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
  - name: dns
    port: 80
    protocol: SCTP
    targetPort: 9090
  type: NodePort
  selector:
    app: api
  ipFamilyPolicy: PreferDualStack
---
apiVersion: v1
kind: Service
metadata:
  name: more
  namespace: default
spec:
  ports:
  - name: dns
    port: 80
    protocol: UDP
    targetPort: 8080
  - name: admin
    port: 81
    protocol: TCP
  - name: http
    port: 82
    protocol: SCTP
    targetPort: admin
    appProtocol: http
  selector:
    app: api
---
apiVersion: v1
kind: Service
metadata:
  name: other
  namespace: default
spec:
  ports:
  - name: dns
    port: 80
    protocol: TCP
    targetPort: 9090
  externalTrafficPolicy: Local
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: web-1
  namespace: default
  labels:
    kubernetes.io/service-name: web
addressType: IPv4
endpoints:
- addresses:
  - 192.0.2.5
  conditions:
    ready: false
ports:
- name: dns
  port: 99
- name: http
  port: 88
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
    ports:
    - containerPort: 1
      name: a
    - containerPort: 2
      name: a
  subdomain: db
  nodeName: node-1
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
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
    ports: []
  nodeName: node-0
  restartPolicy: always
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::3
  podIPs:
  - ip: fd00:10:244:1::3
  - ip: 10.244.2.3
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-2
  namespace: shop
  labels:
    app: api
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8081
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports: []
  nodeName: node-0
  restartPolicy: OnFailure
status:
  phase: Failed
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.2.4
  podIPs:
  - ip: 10.244.2.4
  - ip: fd00:10:244:1::4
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
    - name: admin
      containerPort: 8081
      protocol: SCTP
    - name: dns
      containerPort: 8081
      protocol: UDP
  nodeName: node-1
  restartPolicy: Never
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
  namespace: shop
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
  hostname: one
  nodeName: node-2
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.6
  podIPs:
  - ip: 10.244.2.6
  - ip: fd00:10:244:1::6
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-5
  namespace: default
  labels:
    app: web
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: UDP
    - name: http
      containerPort: 8081
      protocol: TCP
    - name: admin
      containerPort: 8081
      protocol: UDP
  nodeName: node-2
status:
  phase: Succeeded
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.2.7
  podIPs:
  - ip: 10.244.2.7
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
    ports:
    - name: dns
      containerPort: 8080
      protocol: SCTP
    - name: http
      containerPort: 8081
      protocol: SCTP
  hostname: one
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.8
  podIPs:
  - ip: 10.244.1.8
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-7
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
    - name: http
      containerPort: 9090
      protocol: UDP
  - name: extra
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: SCTP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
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
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: TCP
    readinessProbe:
      tcpSocket:
        port: http
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: SCTP
    - name: admin
      containerPort: 8081
      protocol: SCTP
    - name: dns
      containerPort: 8080
      protocol: TCP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.10
  podIPs:
  - ip: 10.244.1.10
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
    image: ' padded'
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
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
  subdomain: db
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
  name: pod-10
  namespace: default
  labels:
    app: api
spec:
  containers:
  - name: ''
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: SCTP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::c
  podIPs:
  - ip: fd00:10:244:1::c
  - ip: 10.244.2.12
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-11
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
    ports:
    - name: dns
      containerPort: 9090
      protocol: UDP
    - name: admin
      containerPort: 8080
      protocol: TCP
    - name: http
      containerPort: 8080
      protocol: SCTP
  subdomain: db
  nodeName: node-1
status:
  phase: Running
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
  namespace: default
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
      protocol: UDP
    - name: http
      containerPort: 8081
      protocol: SCTP
    - name: dns
      containerPort: 8080
      protocol: SCTP
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: TCP
  hostname: two
  nodeName: node-2
status:
  phase: Succeeded
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::e
  podIPs:
  - ip: fd00:10:244:1::e
  - ip: 10.244.1.14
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
    ports:
    - name: dns
      containerPort: 8080
      protocol: UDP
    - name: http
      containerPort: 8080
      protocol: TCP
  hostname: one
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::f
  podIPs:
  - ip: fd00:10:244:1::f
