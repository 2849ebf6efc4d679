# Each field that holds an address or a range, with a spelling that draws a warning or is refused from 1.36.
apiVersion: v1
kind: Service
metadata: {name: long-six}
spec:
  ports: [{port: 80}]
  type: LoadBalancer
  loadBalancerIP: "2001:db8:0::5"
  loadBalancerSourceRanges: ["2001:DB8::/64"]
---
apiVersion: v1
kind: Service
metadata: {name: balancer-ip}
spec:
  ports: [{port: 80}]
  type: LoadBalancer
  loadBalancerIP: 192.0.2.010
---
apiVersion: v1
kind: Service
metadata: {name: zero-range}
spec:
  ports: [{port: 80}]
  type: LoadBalancer
  loadBalancerSourceRanges: [192.0.02.0/24]
---
apiVersion: v1
kind: Service
metadata: {name: zero-length}
spec:
  ports: [{port: 80}]
  type: LoadBalancer
  loadBalancerSourceRanges: [192.0.2.0/024]
---
apiVersion: v1
kind: Service
metadata: {name: mapped-range}
spec:
  ports: [{port: 80}]
  type: LoadBalancer
  loadBalancerSourceRanges: ["::ffff:192.0.2.0/120"]
---
apiVersion: v1
kind: Service
metadata: {name: six-bits}
spec:
  ports: [{port: 80}]
  type: LoadBalancer
  loadBalancerSourceRanges: ["2001:db8::1/64"]
---
apiVersion: v1
kind: Service
metadata: {name: annotated, annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 192.0.2.7/24}}
spec:
  ports: [{port: 80}]
  type: LoadBalancer
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec:
  ports: [{port: 80}]
  clusterIP: None
  loadBalancerIP: 192.0.2.1
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: host-bits}
spec:
  podSelector: {}
  ingress: [{from: [{ipBlock: {cidr: 10.1.2.3/8}}]}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: except-zero}
spec:
  podSelector: {}
  ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.01.0.0/16]}}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: resolver}
spec:
  containers:
  - name: c
    image: "a:1"
  dnsConfig: {nameservers: [192.0.2.053]}
---
apiVersion: v1
kind: Pod
metadata: {name: alias}
spec:
  containers:
  - name: c
    image: "a:1"
  hostAliases: [{ip: 192.0.2.01, hostnames: [db]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: aliased}
spec:
  replicas: 0
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: c, image: "a:1"}]
      hostAliases: [{ip: 192.0.2.02, hostnames: [db]}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: digit}
spec:
  defaultBackend: {service: {name: 2048-game, port: {number: 80}}}
