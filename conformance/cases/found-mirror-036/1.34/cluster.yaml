apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-0
    name: node-0
    resourceVersion: "4425"
    uid: 05d0a332-6b5e-4eb0-b6f2-5c97d865bea2
  spec: {}
  status:
    allocatable:
      cpu: "4"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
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
    creationTimestamp: "2026-12-25T07:48:46Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "4426"
    uid: 6c7befd3-f45c-451a-80d8-4f342d37e591
  spec: {}
  status:
    allocatable:
      cpu: "4"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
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
    creationTimestamp: "2026-12-25T07:48:46Z"
    name: api
    namespace: default
    resourceVersion: "4433"
    uid: 6cec8f41-c27e-47b0-bff8-b082c261bfbb
  spec:
    clusterIP: 10.106.211.226
    clusterIPs:
    - 10.106.211.226
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: http
      port: 80
      protocol: TCP
      targetPort: 80
    - name: dns
      port: 81
      protocol: TCP
      targetPort: 8080
    - name: admin
      port: 82
      protocol: TCP
      targetPort: admin
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    name: db
    namespace: default
    resourceVersion: "4436"
    uid: 463395ac-d217-4f77-b640-3c2bb98fc441
  spec:
    clusterIP: 10.106.12.28
    clusterIPs:
    - 10.106.12.28
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: http
      port: 80
      protocol: TCP
      targetPort: admin
    - name: dns
      port: 81
      protocol: SCTP
      targetPort: http
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    name: other
    namespace: default
    resourceVersion: "4445"
    uid: 37d5772b-722b-4dfe-af70-cf63ef3e4a8c
  spec:
    clusterIP: 10.110.84.146
    clusterIPs:
    - 10.110.84.146
    - fd00:10:96::f1c9
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: RequireDualStack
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
    sessionAffinity: None
    trafficDistribution: PreferSameZone
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    name: web
    namespace: default
    resourceVersion: "4431"
    uid: 2187bc46-f422-4646-853f-2becd77cb2f7
  spec:
    clusterIP: 10.101.159.226
    clusterIPs:
    - 10.101.159.226
    - fd00:10:96::ab54
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: PreferDualStack
    ports:
    - name: dns
      port: 80
      protocol: TCP
      targetPort: admin
    - appProtocol: http
      name: http
      port: 81
      protocol: TCP
      targetPort: dns
    - name: admin
      port: 82
      protocol: UDP
      targetPort: dns
    publishNotReadyAddresses: true
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.kubernetes.io/topology-mode: Disabled
    creationTimestamp: "2026-12-25T07:48:46Z"
    name: more
    namespace: shop
    resourceVersion: "4440"
    uid: 1156abd7-8d9b-4bbb-9714-259152799034
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.103.110.78
    clusterIPs:
    - 10.103.110.78
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: dns
      nodePort: 32313
      port: 80
      protocol: SCTP
      targetPort: dns
    selector:
      app: api
    sessionAffinity: None
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generation: 1
    labels:
      app: web
      tier: a
    name: pod-0
    namespace: default
    resourceVersion: "4454"
    uid: 1dcd79fd-5969-42d3-b5ed-93fb4141063f
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: admin
        protocol: TCP
      - containerPort: 8081
        name: dns
        protocol: TCP
      - containerPort: 8081
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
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
      status: "False"
      type: Ready
    containerStatuses:
    - image: example.test/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: null
    phase: Running
    podIP: fd00:10:244:1::2
    podIPs:
    - ip: fd00:10:244:1::2
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    generation: 1
    labels:
      app: api
      tier: a
    name: pod-2
    namespace: default
    resourceVersion: "4455"
    uid: d56a4abe-fabd-4a97-b848-fc6ec0082e30
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: dns
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 8080
        name: dns
        protocol: UDP
      - containerPort: 8081
        name: admin
        protocol: TCP
      - containerPort: 8081
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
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
    - image: example.test/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    - image: example.test/app:1
      imageID: ""
      lastState: {}
      name: extra
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: null
    phase: Running
    podIP: fd00:10:244:1::4
    podIPs:
    - ip: fd00:10:244:1::4
    - ip: 10.244.1.4
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:48:46Z"
    deletionGracePeriodSeconds: 0
    deletionTimestamp: "2026-12-25T07:48:46Z"
    finalizers:
    - example.test/hold
    generation: 2
    labels:
      app: api
    name: pod-3
    namespace: default
    resourceVersion: "4461"
    uid: 543326f0-e3b5-4aba-aa2d-f7115312a2fd
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: dns
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: one
    nodeName: node-0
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
    phase: Succeeded
    qosClass: BestEffort
kind: List
metadata:
  resourceVersion: ""
