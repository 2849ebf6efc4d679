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
kind: Endpoints
metadata:
  name: web
  namespace: shop
  annotations:
    note: kept
subsets:
- addresses:
  - ip: 2001:db8::1
  - ip: 192.0.2.2
    nodeName: node-0
  ports:
  - name: dns
    port: 99
  - name: http
    port: 88
- addresses:
  - ip: 2001:db8::1
  ports:
  - name: admin
    port: 99
  notReadyAddresses:
  - ip: 192.0.2.1
  - ip: 192.0.2.10
  - ip: 192.0.2.2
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
  - ip: 192.0.2.2
    nodeName: node-0
  ports:
  - name: admin
    port: 99
- addresses:
  - ip: 192.0.2.10
  - ip: 192.0.2.2
  ports:
  - name: admin
    port: 99
- addresses:
  - ip: 192.0.2.1
  - ip: 192.0.2.1
    hostname: h
  - ip: 192.0.2.1
  ports:
  - name: dns
    port: 99
  - name: admin
    port: 99
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: default
spec:
  ports:
  - name: dns
    port: 80
    protocol: TCP
    targetPort: admin
  - name: http
    port: 81
    protocol: TCP
    targetPort: dns
    appProtocol: http
  - name: admin
    port: 82
    protocol: UDP
    targetPort: dns
  publishNotReadyAddresses: true
  ipFamilyPolicy: PreferDualStack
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
    protocol: TCP
  - name: dns
    port: 81
    protocol: TCP
    targetPort: 8080
  - name: admin
    port: 82
    protocol: TCP
    targetPort: admin
---
apiVersion: v1
kind: Service
metadata:
  name: db
  namespace: default
spec:
  ports:
  - name: http
    port: 80
    protocol: TCP
    targetPort: admin
  - name: dns
    port: 81
    protocol: SCTP
    targetPort: http
---
apiVersion: v1
kind: Service
metadata:
  name: more
  namespace: shop
  annotations:
    service.kubernetes.io/topology-mode: Disabled
spec:
  ports:
  - name: dns
    port: 80
    protocol: SCTP
    targetPort: dns
  type: LoadBalancer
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
  - name: http
    port: 80
    protocol: TCP
    targetPort: 9090
  - name: admin
    port: 81
    protocol: TCP
    targetPort: dns
  selector:
    app: api
    tier: a
  ipFamilyPolicy: RequireDualStack
  trafficDistribution: PreferSameZone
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
    ready: false
ports:
- name: http
  port: 88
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
    ready: false
ports:
- name: http
  port: 88
- name: dns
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
spec:
  containers:
  - name: main
    image: example.test/app:1
    ports:
    - name: admin
      containerPort: 8081
      protocol: TCP
    - name: dns
      containerPort: 8081
      protocol: TCP
    - name: http
      containerPort: 8081
      protocol: TCP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'False'
  podIP: fd00:10:244:1::2
  podIPs:
  - ip: fd00:10:244:1::2
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-1
  namespace: shop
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
  nodeName: node-0
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: 10.244.2.3
  podIPs:
  - ip: 10.244.2.3
  - ip: fd00:10:244:1::3
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-2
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
      containerPort: 8081
      protocol: TCP
  - name: extra
    image: example.test/app:1
    ports:
    - name: dns
      containerPort: 8080
      protocol: UDP
    - name: admin
      containerPort: 8081
      protocol: TCP
    - name: http
      containerPort: 8081
      protocol: TCP
  nodeName: node-1
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
  podIP: fd00:10:244:1::4
  podIPs:
  - ip: fd00:10:244:1::4
  - ip: 10.244.1.4
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-3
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
  hostname: one
  nodeName: node-0
status:
  phase: Succeeded
  conditions:
  - type: Ready
    status: 'True'
