apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-30T05:24:48Z"
    labels:
      kubernetes.io/hostname: kind-worker
      kubernetes.io/os: linux
    name: kind-worker
    resourceVersion: "194"
    uid: 0f7a6969-bbcd-44dc-8524-02524770c8a9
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    labels:
      kubernetes.io/hostname: kind-worker2
      kubernetes.io/os: linux
    name: kind-worker2
    resourceVersion: "195"
    uid: dfc1cbb5-6a2f-49d0-8df5-5fe0c85dbea9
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
    annotations:
      service.beta.kubernetes.io/load-balancer-source-ranges: 192.0.2.7/24
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: annotated
    namespace: default
    resourceVersion: "216"
    uid: a908a761-c992-4bf5-af72-17098439617c
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.97.193.223
    clusterIPs:
    - 10.97.193.223
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - nodePort: 31144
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: balancer-ip
    namespace: default
    resourceVersion: "201"
    uid: cf704eb3-5fc0-4f19-8b60-18eb90a349ec
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.103.158.253
    clusterIPs:
    - 10.103.158.253
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerIP: 192.0.2.010
    ports:
    - nodePort: 31980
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: headless
    namespace: default
    resourceVersion: "217"
    uid: 3fde7f07-e73e-4fc6-9e14-5817d9dfd6d6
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: long-six
    namespace: default
    resourceVersion: "198"
    uid: 7de7b6f6-7d0d-4141-84f5-4e4bcdd55326
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.109.108.178
    clusterIPs:
    - 10.109.108.178
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerIP: 2001:db8:0::5
    loadBalancerSourceRanges:
    - 2001:DB8::/64
    ports:
    - nodePort: 31065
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: mapped-range
    namespace: default
    resourceVersion: "210"
    uid: 445ee58c-ccb6-45d6-af90-cbfdfd5e4e41
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.105.29.188
    clusterIPs:
    - 10.105.29.188
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerSourceRanges:
    - ::ffff:192.0.2.0/120
    ports:
    - nodePort: 31415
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: six-bits
    namespace: default
    resourceVersion: "213"
    uid: c3e699a6-b181-478c-9d88-6eaa8246eddc
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.111.151.206
    clusterIPs:
    - 10.111.151.206
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerSourceRanges:
    - 2001:db8::1/64
    ports:
    - nodePort: 30633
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: zero-length
    namespace: default
    resourceVersion: "207"
    uid: b061d563-495e-4985-874f-738a0cede8fb
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.99.212.215
    clusterIPs:
    - 10.99.212.215
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerSourceRanges:
    - 192.0.2.0/024
    ports:
    - nodePort: 31499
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
    creationTimestamp: "2026-12-30T05:24:48Z"
    name: zero-range
    namespace: default
    resourceVersion: "204"
    uid: 97950c84-9b97-404b-b8f8-2194cdf88131
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.105.42.99
    clusterIPs:
    - 10.105.42.99
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    loadBalancerSourceRanges:
    - 192.0.02.0/24
    ports:
    - nodePort: 30687
      port: 80
      protocol: TCP
      targetPort: 80
    sessionAffinity: None
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-30T05:24:48Z"
    generation: 1
    name: alias
    namespace: default
    resourceVersion: "228"
    uid: 66056bc1-a1c9-4593-952e-6839139ffe5b
  spec:
    containers:
    - image: a:1
      imagePullPolicy: IfNotPresent
      name: c
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostAliases:
    - hostnames:
      - db
      ip: 192.0.2.01
    nodeName: kind-worker2
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    containerStatuses:
    - image: a:1
      imageID: ""
      lastState: {}
      name: c
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    phase: Running
    podIP: 10.244.100.2
    podIPs:
    - ip: 10.244.100.2
    - ip: fd00:10:244::1
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-30T05:24:48Z"
    generation: 1
    name: resolver
    namespace: default
    resourceVersion: "230"
    uid: 53285818-a4e2-4fcf-bdc6-c0f5bff466ed
  spec:
    containers:
    - image: a:1
      imagePullPolicy: IfNotPresent
      name: c
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsConfig:
      nameservers:
      - 192.0.2.053
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: kind-worker
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    containerStatuses:
    - image: a:1
      imageID: ""
      lastState: {}
      name: c
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    phase: Running
    podIP: 10.244.100.3
    podIPs:
    - ip: 10.244.100.3
    - ip: fd00:10:244::2
    qosClass: BestEffort
kind: List
metadata:
  resourceVersion: ""
