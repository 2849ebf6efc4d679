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
spec: {}
status:
  allocatable:
    cpu: '4'
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
  annotations:
    service.kubernetes.io/topology-mode: auto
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
    protocol: TCP
  - name: dns
    port: 82
    protocol: TCP
    targetPort: 8080
  clusterIP: None
  selector:
    app: web
  ipFamilies:
  - IPv6
  trafficDistribution: PreferSameNode
---
apiVersion: v1
kind: Service
metadata:
  name: api
  namespace: default
  annotations:
    service.kubernetes.io/topology-mode: auto
  labels:
    app: api
    tier: b
spec:
  ports:
  - name: http
    port: 80
    protocol: UDP
    targetPort: 9090
    appProtocol: http
  - name: admin
    port: 81
    protocol: SCTP
    targetPort: 9090
  - name: dns
    port: 82
    protocol: TCP
    targetPort: 8080
  selector:
    app: api
    tier: a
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
    protocol: TCP
    targetPort: 9090
  - name: http
    port: 81
    protocol: TCP
    targetPort: http
    appProtocol: http
  - name: dns
    port: 82
    protocol: TCP
    targetPort: 8080
  clusterIP: None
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
  - name: http
    port: 80
    protocol: SCTP
    targetPort: 9090
    appProtocol: http
  publishNotReadyAddresses: true
  ipFamilyPolicy: RequireDualStack
  ipFamilies:
  - IPv6
---
apiVersion: v1
kind: Service
metadata:
  name: other
  namespace: shop
  annotations:
    a b: c
spec:
  ports:
  - name: admin
    port: 80
    protocol: TCP
    targetPort: http
  - name: dns
    port: 81
    protocol: TCP
    targetPort: 9090
  - name: http
    port: 82
    protocol: TCP
    targetPort: 9090
  type: NodePort
  selector:
    app: api
    tier: a
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: api-1
  namespace: default
  labels:
    kubernetes.io/service-name: api
addressType: IPv4
endpoints:
- addresses:
  - 192.0.2.5
  conditions:
    ready: true
ports:
- name: dns
  port: 88
- name: admin
  port: 88
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-0
  namespace: default
  labels:
    app: web
    tier: a
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
    - name: dns
      containerPort: 8080
      protocol: UDP
    - name: admin
      containerPort: 8081
      protocol: SCTP
  subdomain: web
  nodeName: node-1
status:
  phase: Running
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
  subdomain: db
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
      containerPort: 8081
      protocol: UDP
    - name: dns
      containerPort: 8080
      protocol: TCP
    - name: http
      containerPort: 8080
      protocol: TCP
    readinessProbe:
      tcpSocket:
        port: http
  - name: extra
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: TCP
    - name: http
      containerPort: 9090
      protocol: TCP
  subdomain: web
  nodeName: node-1
  restartPolicy: OnFailure
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::4
  podIPs:
  - ip: fd00:10:244:1::4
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
    ports: []
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
  hostname: two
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
  namespace: shop
  labels:
    app: api
spec:
  containers:
  - name: ''
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: SCTP
    - name: admin
      containerPort: 8081
      protocol: UDP
    - name: dns
      containerPort: 9090
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8080
      protocol: TCP
  subdomain: api
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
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
    livenessProbe:
      tcpSocket:
        port: 1
      successThreshold: 2
  - name: extra
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: SCTP
    - name: http
      containerPort: 8080
      protocol: SCTP
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: UDP
    - name: http
      containerPort: 8081
      protocol: TCP
    - name: dns
      containerPort: 9090
      protocol: TCP
  subdomain: web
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
      containerPort: 8080
      protocol: TCP
    - name: admin
      containerPort: 8081
      protocol: UDP
  - name: extra
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: SCTP
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 9090
      protocol: TCP
  subdomain: a.b
  nodeName: node-1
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
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 9090
      protocol: TCP
    - name: http
      containerPort: 8080
      protocol: TCP
  initContainers:
  - name: side
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 9090
      protocol: UDP
  hostname: one
  nodeName: node-1
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.9
  podIPs:
  - ip: 10.244.2.9
  - ip: fd00:10:244:1::9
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
    ports: []
  nodeName: node-0
status:
  phase: Running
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
  namespace: shop
  labels:
    app: api
    tier: a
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
  nodeName: node-0
  restartPolicy: OnFailure
status:
  phase: Succeeded
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.11
  podIPs:
  - ip: 10.244.1.11
  - ip: fd00:10:244:1::b
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-10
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
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8081
      protocol: SCTP
    - name: dns
      containerPort: 8080
      protocol: SCTP
    - name: admin
      containerPort: 9090
      protocol: TCP
  hostname: one
  nodeName: node-1
status:
  phase: Failed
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
  namespace: default
  labels:
    app: web
spec:
  containers:
  - name: main
    image: ' padded'
    ports:
    - name: http
      containerPort: 8081
      protocol: TCP
    - name: admin
      containerPort: 8081
      protocol: UDP
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-12
  namespace: shop
  labels:
    app: web
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports: []
  hostname: one
  subdomain: a.b
  nodeName: node-0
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
      containerPort: 8081
      protocol: TCP
  hostname: one
  subdomain: web
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.15
  podIPs:
  - ip: 10.244.2.15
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
    ports: []
  nodeName: node-0
  readinessGates:
  - conditionType: example.test/ok
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-15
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
    - name: http
      containerPort: 9090
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: http
      containerPort: 8080
      protocol: TCP
  nodeName: node-2
  restartPolicy: Never
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: 10.244.1.17
  podIPs:
  - ip: 10.244.1.17
  - ip: fd00:10:244:1::11
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-16
  namespace: default
  labels:
    app: web
    tier: a
  deletionTimestamp: '2030-01-01T00:00:00Z'
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: SCTP
    - name: admin
      containerPort: 8081
      protocol: TCP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.1.18
  podIPs:
  - ip: 10.244.1.18
