apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      kubernetes.io/os: linux
    name: node-0
    resourceVersion: "6703"
    uid: a05083f5-895e-4955-869e-4847fb56be08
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
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      kubernetes.io/os: linux
    name: node-1
    resourceVersion: "6704"
    uid: 0f3376b0-2dd9-44bf-90b8-abc3d6469379
  spec:
    taints:
    - effect: NoSchedule
      key: kept
  status:
    allocatable:
      cpu: "8"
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
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      kubernetes.io/os: linux
    name: node-2
    resourceVersion: "6705"
    uid: 2565b352-6608-4385-b348-f1b594c5f31b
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
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      kubernetes.io/os: linux
    name: node-3
    resourceVersion: "6706"
    uid: 56b92799-1eee-4fec-923c-41454f72df3d
  spec:
    taints:
    - effect: NoSchedule
      key: kept
  status:
    allocatable:
      cpu: "8"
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
    creationTimestamp: "2026-12-25T07:50:35Z"
    name: api
    namespace: default
    resourceVersion: "6712"
    uid: ec11f377-f362-4ab2-9ac3-0a2aaccbad5f
  spec:
    clusterIP: 10.108.174.179
    clusterIPs:
    - 10.108.174.179
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: dns
      port: 80
      protocol: TCP
      targetPort: 9090
    - name: admin
      port: 81
      protocol: TCP
      targetPort: 81
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.kubernetes.io/topology-mode: auto
    creationTimestamp: "2026-12-25T07:50:35Z"
    name: db
    namespace: default
    resourceVersion: "6716"
    uid: 29d72679-f184-4134-b891-2ced32ee00b1
  spec:
    clusterIP: 10.99.217.252
    clusterIPs:
    - 10.99.217.252
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      port: 80
      protocol: TCP
      targetPort: 80
    - name: http
      port: 81
      protocol: UDP
      targetPort: http
    - appProtocol: http
      name: dns
      port: 82
      protocol: TCP
      targetPort: admin
    selector:
      app: web
    sessionAffinity: None
    trafficDistribution: PreferSameZone
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.kubernetes.io/topology-mode: auto
    creationTimestamp: "2026-12-25T07:50:35Z"
    name: more
    namespace: default
    resourceVersion: "6720"
    uid: 9ba51e94-6081-4dc4-9b2d-a8580267919e
  spec:
    clusterIP: 10.108.219.71
    clusterIPs:
    - 10.108.219.71
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      port: 80
      protocol: UDP
      targetPort: 9090
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    labels:
      app: api
      tier: b
    name: other
    namespace: default
    resourceVersion: "6723"
    uid: c5eb650c-8e38-4b4f-9fbb-0573d30ae6a0
  spec:
    clusterIP: 10.108.56.125
    clusterIPs:
    - 10.108.56.125
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: dns
      port: 80
      protocol: TCP
      targetPort: admin
    - name: http
      port: 81
      protocol: TCP
      targetPort: http
    - name: admin
      port: 82
      protocol: TCP
      targetPort: http
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:50:35Z"
    name: web
    namespace: default
    resourceVersion: "6709"
    uid: 93ad1a87-58f4-4298-97db-ffc797994ba5
  spec:
    clusterIP: 10.106.142.98
    clusterIPs:
    - 10.106.142.98
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      port: 80
      protocol: TCP
      targetPort: admin
    - appProtocol: http
      name: dns
      port: 81
      protocol: SCTP
      targetPort: dns
    - name: http
      port: 82
      protocol: TCP
      targetPort: 8080
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      app: api
    name: pod-1
    namespace: default
    resourceVersion: "6740"
    uid: a92d3b0a-7f88-4b4e-95db-7ee070c99c39
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: dns
        protocol: TCP
      - containerPort: 9090
        name: http
        protocol: TCP
      - containerPort: 8080
        name: admin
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
    phase: Running
    podIP: 10.244.1.3
    podIPs:
    - ip: 10.244.1.3
    - ip: fd00:10:244:1::3
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      app: web
    name: pod-2
    namespace: default
    resourceVersion: "6741"
    uid: a41c0da8-ff12-454f-84ac-4721325c0584
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: http
        protocol: TCP
      - containerPort: 8080
        name: dns
        protocol: TCP
      - containerPort: 8080
        name: admin
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: side
      ports:
      - containerPort: 8080
        name: admin
        protocol: TCP
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    podIP: 10.244.2.4
    podIPs:
    - ip: 10.244.2.4
    - ip: fd00:10:244:1::4
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      app: web
    name: pod-4
    namespace: default
    resourceVersion: "6743"
    uid: cecd6e75-4343-4766-a036-203fff10dd19
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: admin
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 9090
        name: admin
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: two
    nodeName: node-0
    restartPolicy: OnFailure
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
    podIP: fd00:10:244:1::6
    podIPs:
    - ip: fd00:10:244:1::6
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      app: api
    name: pod-5
    namespace: default
    resourceVersion: "6747"
    uid: d0070ac6-5462-4fc4-90ec-d99c4ea49c43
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
        name: http
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    podIP: 10.244.1.7
    podIPs:
    - ip: 10.244.1.7
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T07:51:06Z"
    finalizers:
    - example.test/hold
    generation: 2
    labels:
      app: api
      tier: b
    name: pod-7
    namespace: default
    resourceVersion: "6752"
    uid: d931e7e3-4e9a-452b-8e8f-9f3b5cdd7d2d
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: admin
        protocol: SCTP
      - containerPort: 9090
        name: http
        protocol: TCP
      - containerPort: 8081
        name: dns
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    restartPolicy: Never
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
    phase: Running
    podIP: fd00:10:244:1::9
    podIPs:
    - ip: fd00:10:244:1::9
    - ip: 10.244.2.9
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      app: api
    name: pod-9
    namespace: default
    resourceVersion: "6753"
    uid: abbbae1b-cf19-41fa-becf-c01747d51f92
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-3
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: web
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
    phase: Running
    podIP: 10.244.1.11
    podIPs:
    - ip: 10.244.1.11
    - ip: fd00:10:244:1::b
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      app: web
    name: pod-3
    namespace: shop
    resourceVersion: "6754"
    uid: 2b8ae261-1bc9-41a8-8592-9b8e00f36f0a
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: two
    nodeName: node-3
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: api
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
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:50:36Z"
    generation: 1
    labels:
      app: api
    name: pod-6
    namespace: shop
    resourceVersion: "6755"
    uid: 7adad409-3553-4529-9126-ce66d8b11da6
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
    restartPolicy: Never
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
    phase: Running
    podIP: 10.244.2.8
    podIPs:
    - ip: 10.244.2.8
    - ip: fd00:10:244:1::8
    qosClass: BestEffort
kind: List
metadata:
  resourceVersion: ""
