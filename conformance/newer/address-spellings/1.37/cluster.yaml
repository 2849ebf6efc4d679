apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-30T05:24:59Z"
    labels:
      kubernetes.io/hostname: kind-worker
      kubernetes.io/os: linux
    name: kind-worker
    resourceVersion: "194"
    uid: 967b299d-41f6-439a-8655-9bd36ae7ce3b
  spec: {}
  status:
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-30T05:24:59Z"
    labels:
      kubernetes.io/hostname: kind-worker2
      kubernetes.io/os: linux
    name: kind-worker2
    resourceVersion: "195"
    uid: f87c2e21-aebd-46d5-9c9f-27a305cb85c6
  spec: {}
  status:
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-30T05:24:59Z"
    name: balancer-ip
    namespace: default
    resourceVersion: "201"
    uid: 56d1a93b-9f8d-40ea-98bf-4aecab3af8ef
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.105.102.9
    clusterIPs:
    - 10.105.102.9
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerIP: 192.0.2.010
    ports:
    - nodePort: 30836
      port: 80
      protocol: TCP
      targetPort: 80
    sessionAffinity: None
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-30T05:24:59Z"
    name: headless
    namespace: default
    resourceVersion: "222"
    uid: 1b587750-29e4-4828-8b73-b8f0d0ded833
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: RequireDualStack
    loadBalancerIP: 192.0.2.1
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-30T05:24:59Z"
    name: long-six
    namespace: default
    resourceVersion: "198"
    uid: d92f2504-6614-4dbd-be2d-192f05b12542
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.109.196.72
    clusterIPs:
    - 10.109.196.72
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerIP: 2001:db8:0::5
    loadBalancerSourceRanges:
    - 2001:DB8::/64
    ports:
    - nodePort: 32078
      port: 80
      protocol: TCP
      targetPort: 80
    sessionAffinity: None
    type: LoadBalancer
  status:
    loadBalancer: {}
kind: List
metadata:
  resourceVersion: ""
