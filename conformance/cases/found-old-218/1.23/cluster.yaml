apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-0
    name: node-0
    resourceVersion: "2020"
    uid: 718401b1-e4fb-40e2-906f-8367f7b3fc6d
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
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      kubernetes.io/os: windows
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "2021"
    uid: 7955abc8-7da8-4a48-b401-e47c78c92987
  spec: {}
  status:
    allocatable:
      cpu: "4"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "False"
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
    creationTimestamp: "2026-12-25T08:10:25Z"
    name: api
    namespace: default
    resourceVersion: "2035"
    uid: ebd88c5e-14f7-40a0-bcf7-a7881f0d5c7e
  spec:
    clusterIP: fd00:10:96::fb41
    clusterIPs:
    - fd00:10:96::fb41
    - 10.101.166.55
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv6
    - IPv4
    ipFamilyPolicy: PreferDualStack
    ports:
    - name: http
      nodePort: 30517
      port: 80
      protocol: UDP
      targetPort: 8080
    - name: admin
      nodePort: 30681
      port: 81
      protocol: TCP
      targetPort: admin
    sessionAffinity: None
    type: NodePort
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
      tier: b
    name: other
    namespace: default
    resourceVersion: "2052"
    uid: 5f3a8ab5-c4b3-42f1-ba33-043f568064de
  spec:
    clusterIP: fd00:10:96::be6
    clusterIPs:
    - fd00:10:96::be6
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv6
    ipFamilyPolicy: SingleStack
    ports:
    - name: http
      port: 80
      protocol: TCP
      targetPort: 8080
    - name: admin
      port: 81
      protocol: TCP
      targetPort: 81
    selector:
      app: api
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: web
    namespace: default
    resourceVersion: "2027"
    uid: 4d295790-3d34-4234-8c40-fb8a31b1959e
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.109.223.73
    clusterIPs:
    - 10.109.223.73
    - fd00:10:96::86f7
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: RequireDualStack
    ports:
    - name: http
      nodePort: 32212
      port: 80
      protocol: UDP
      targetPort: admin
    sessionAffinity: None
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-1
    namespace: default
    resourceVersion: "2072"
    uid: 84460803-f053-4a13-9d0f-a4479ee8f1ce
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: http
        protocol: TCP
      - containerPort: 9090
        name: dns
        protocol: TCP
      - containerPort: 8081
        name: admin
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: one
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
    phase: Unknown
    podIP: 10.244.1.3
    podIPs:
    - ip: 10.244.1.3
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
    name: pod-10
    namespace: default
    resourceVersion: "2073"
    uid: bdf417bd-76d5-4ee5-a1a2-b10b76c7d751
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: admin
        protocol: SCTP
      - containerPort: 8080
        name: http
        protocol: TCP
      - containerPort: 9090
        name: dns
        protocol: SCTP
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
    phase: Running
    podIP: 10.244.1.12
    podIPs:
    - ip: 10.244.1.12
    - ip: fd00:10:244:1::c
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-11
    namespace: default
    resourceVersion: "2074"
    uid: 4c91a385-51b9-4bba-a555-4c0e57345486
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: dns
        protocol: UDP
      - containerPort: 9090
        name: http
        protocol: TCP
      - containerPort: 9090
        name: admin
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
    phase: Failed
    podIP: fd00:10:244:1::d
    podIPs:
    - ip: fd00:10:244:1::d
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T08:10:55Z"
    finalizers:
    - example.test/hold
    labels:
      app: api
      tier: b
    name: pod-15
    namespace: default
    resourceVersion: "2079"
    uid: 906aaf51-50d1-415b-8733-d87659351318
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: http
        protocol: UDP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 9090
        name: admin
        protocol: UDP
      - containerPort: 9090
        name: http
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: two
    nodeName: node-0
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
    podIP: 10.244.1.17
    podIPs:
    - ip: 10.244.1.17
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-18
    namespace: default
    resourceVersion: "2080"
    uid: c493b6bb-434d-41ab-83a9-57f13b12ea70
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: dns
        protocol: UDP
      - containerPort: 8080
        name: admin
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
    hostname: one
    initContainers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: side
      ports:
      - containerPort: 8081
        name: dns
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
    podIP: 10.244.2.20
    podIPs:
    - ip: 10.244.2.20
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-2
    namespace: default
    resourceVersion: "2081"
    uid: 840aa290-7862-4723-ac54-cc839c5dbd5e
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
    hostname: two
    nodeName: node-0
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
    podIP: 10.244.2.4
    podIPs:
    - ip: 10.244.2.4
    - ip: fd00:10:244:1::4
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-4
    namespace: default
    resourceVersion: "2082"
    uid: f186a9c9-3557-490c-8593-dc280a2a5045
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: http
        protocol: UDP
      - containerPort: 8080
        name: dns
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
    phase: Pending
    podIP: 10.244.1.6
    podIPs:
    - ip: 10.244.1.6
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-6
    namespace: default
    resourceVersion: "2083"
    uid: 618157a6-bce4-4a12-90c2-f7180af005b5
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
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
    phase: Unknown
    podIP: fd00:10:244:1::8
    podIPs:
    - ip: fd00:10:244:1::8
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
      tier: a
    name: pod-8
    namespace: default
    resourceVersion: "2084"
    uid: 25ae98a4-e54c-45bc-ad25-b6baf979fad8
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: http
        protocol: SCTP
      - containerPort: 9090
        name: dns
        protocol: TCP
      - containerPort: 8081
        name: admin
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
      tier: b
    name: pod-9
    namespace: default
    resourceVersion: "2085"
    uid: db0f4d8a-405b-4d7a-b87a-888cfd0605fd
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
    nodeName: node-0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: db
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
    podIP: 10.244.2.11
    podIPs:
    - ip: 10.244.2.11
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
    name: pod-12
    namespace: shop
    resourceVersion: "2086"
    uid: 5187dcdf-8e71-44d0-a380-a1d6735fc71a
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: admin
        protocol: TCP
      - containerPort: 9090
        name: dns
        protocol: UDP
      - containerPort: 9090
        name: http
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-0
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
    podIP: fd00:10:244:1::e
    podIPs:
    - ip: fd00:10:244:1::e
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
    name: pod-14
    namespace: shop
    resourceVersion: "2087"
    uid: 550d7184-f1ad-4463-9807-031570df30bc
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: http
        protocol: TCP
      - containerPort: 9090
        name: dns
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 9090
        name: dns
        protocol: SCTP
      - containerPort: 8081
        name: http
        protocol: UDP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: two
    nodeName: node-1
    restartPolicy: Always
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
      status: "True"
      type: Ready
    phase: Succeeded
    podIP: 10.244.2.16
    podIPs:
    - ip: 10.244.2.16
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
    name: pod-16
    namespace: shop
    resourceVersion: "2088"
    uid: 6f5e3df6-4025-45fa-8db6-bd44f626fce0
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: dns
        protocol: SCTP
      - containerPort: 8080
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
    hostname: one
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
    podIP: fd00:10:244:1::12
    podIPs:
    - ip: fd00:10:244:1::12
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-3
    namespace: shop
    resourceVersion: "2089"
    uid: ab4faaa0-5f2d-4569-8d83-74c8183ac664
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: dns
        protocol: UDP
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-1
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
    phase: Pending
    podIP: fd00:10:244:1::5
    podIPs:
    - ip: fd00:10:244:1::5
    - ip: 10.244.1.5
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: web
    name: pod-5
    namespace: shop
    resourceVersion: "2090"
    uid: f5b618d5-663c-4fb8-8c8a-f2b7d988dac6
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
    nodeName: node-1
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
    podIP: fd00:10:244:1::7
    podIPs:
    - ip: fd00:10:244:1::7
    - ip: 10.244.1.7
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:25Z"
    labels:
      app: api
      tier: a
    name: pod-7
    namespace: shop
    resourceVersion: "2091"
    uid: 7d1ff545-1fd9-4317-95a6-058c904953d7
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
    hostname: one
    nodeName: node-1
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
    podIP: 10.244.2.9
    podIPs:
    - ip: 10.244.2.9
    qosClass: BestEffort
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
