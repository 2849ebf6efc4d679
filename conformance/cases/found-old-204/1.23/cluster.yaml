apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-0
    name: node-0
    resourceVersion: "552"
    uid: e7adc702-c705-4082-82c5-7d16aef03404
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
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      kubernetes.io/os: windows
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "553"
    uid: 27b73cae-accd-4dcb-a44d-682edcdf8f05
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
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
    name: api
    namespace: default
    resourceVersion: "560"
    uid: 0f69616a-b307-4863-a8d0-466a1bd1e278
  spec:
    clusterIP: 10.99.156.22
    clusterIPs:
    - 10.99.156.22
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      port: 80
      protocol: TCP
      targetPort: dns
    - name: dns
      port: 81
      protocol: SCTP
      targetPort: 9090
    - appProtocol: http
      name: http
      port: 82
      protocol: TCP
      targetPort: 9090
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    name: db
    namespace: default
    resourceVersion: "564"
    uid: 0a3d9fd2-83be-4f87-b00a-5736666e7ded
  spec:
    clusterIP: 10.103.201.159
    clusterIPs:
    - 10.103.201.159
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      port: 80
      protocol: SCTP
      targetPort: 8080
    - appProtocol: http
      name: dns
      port: 81
      protocol: TCP
      targetPort: admin
    - name: http
      port: 82
      protocol: TCP
      targetPort: 82
    publishNotReadyAddresses: true
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.kubernetes.io/topology-mode: Auto
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: web
    name: more
    namespace: default
    resourceVersion: "567"
    uid: a87d08c1-b621-4389-b181-c4c03b4bbe9a
  spec:
    clusterIP: 10.106.251.123
    clusterIPs:
    - 10.106.251.123
    - fd00:10:96::1cef
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: RequireDualStack
    ports:
    - name: admin
      port: 80
      protocol: TCP
      targetPort: http
    - name: http
      port: 81
      protocol: UDP
      targetPort: dns
    publishNotReadyAddresses: true
    selector:
      app: api
      tier: a
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.kubernetes.io/topology-aware-hints: auto
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
    name: other
    namespace: default
    resourceVersion: "570"
    uid: 8b5437ff-d47b-4b06-b089-7b07edefe6f6
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      port: 80
      protocol: UDP
      targetPort: dns
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.kubernetes.io/topology-aware-hints: Auto
    creationTimestamp: "2026-12-25T08:09:39Z"
    name: web
    namespace: default
    resourceVersion: "555"
    uid: 2f95385d-b3f5-4211-97f4-bb62861cce06
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: RequireDualStack
    ports:
    - name: admin
      port: 80
      protocol: TCP
      targetPort: 8080
    - name: http
      port: 81
      protocol: TCP
      targetPort: 9090
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
    name: pod-1
    namespace: default
    resourceVersion: "592"
    uid: 2cdb280a-0e3a-468a-a631-fb48db2394fc
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: dns
        protocol: UDP
      - containerPort: 9090
        name: admin
        protocol: TCP
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: one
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
    podIP: fd00:10:244:1::3
    podIPs:
    - ip: fd00:10:244:1::3
    - ip: 10.244.1.3
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T08:10:10Z"
    finalizers:
    - example.test/hold
    labels:
      app: api
    name: pod-11
    namespace: default
    resourceVersion: "595"
    uid: 4fa6bb93-6e8f-474b-b5b4-bb5297ef111e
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
    initContainers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: side
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    podIP: 10.244.1.13
    podIPs:
    - ip: 10.244.1.13
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: web
      tier: b
    name: pod-12
    namespace: default
    resourceVersion: "596"
    uid: d3d6d307-efbb-482c-a8c5-4b7f2f4e5278
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: admin
        protocol: SCTP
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
    podIP: fd00:10:244:1::e
    podIPs:
    - ip: fd00:10:244:1::e
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:40Z"
    labels:
      app: api
    name: pod-14
    namespace: default
    resourceVersion: "597"
    uid: da300262-3ae5-4c88-b874-60260da46b5d
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: admin
        protocol: TCP
      - containerPort: 8080
        name: dns
        protocol: TCP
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
    podIP: 10.244.1.16
    podIPs:
    - ip: 10.244.1.16
    - ip: fd00:10:244:1::10
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
    name: pod-2
    namespace: default
    resourceVersion: "599"
    uid: cda7e17f-6b3d-4b1d-9bc7-44c3c6057a93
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
      ports:
      - containerPort: 9090
        name: admin
        protocol: TCP
      - containerPort: 9090
        name: http
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: two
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
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
      tier: b
    name: pod-3
    namespace: default
    resourceVersion: "600"
    uid: 98643cd2-3961-4613-b5df-b843ea195682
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
        protocol: SCTP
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
    podIP: 10.244.1.5
    podIPs:
    - ip: 10.244.1.5
    - ip: fd00:10:244:1::5
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
    name: pod-5
    namespace: default
    resourceVersion: "601"
    uid: 83e77e7e-296e-4f82-9656-5ebb23eddf32
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: dns
        protocol: TCP
      - containerPort: 9090
        name: admin
        protocol: TCP
      - containerPort: 8081
        name: http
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
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: web
    name: pod-7
    namespace: default
    resourceVersion: "602"
    uid: 229e839d-472c-4ff3-941c-5f9dd45fb0fb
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
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: web
    name: pod-8
    namespace: default
    resourceVersion: "607"
    uid: 658be586-fe21-4d6f-86a7-81842a0fa545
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
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 8081
        name: http
        protocol: TCP
      - containerPort: 9090
        name: admin
        protocol: SCTP
      - containerPort: 8081
        name: dns
        protocol: UDP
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
      - containerPort: 9090
        name: dns
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: node-0
    restartPolicy: Never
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
    podIP: fd00:10:244:1::a
    podIPs:
    - ip: fd00:10:244:1::a
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: web
    name: pod-9
    namespace: default
    resourceVersion: "609"
    uid: 01be83be-cc3c-4038-bd91-a34e1edf5557
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: dns
        protocol: TCP
      - containerPort: 8080
        name: admin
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
    podIP: fd00:10:244:1::b
    podIPs:
    - ip: fd00:10:244:1::b
    - ip: 10.244.1.11
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: api
    name: pod-0
    namespace: shop
    resourceVersion: "610"
    uid: 7e917acf-39be-4e2e-9604-07bddfb54e7c
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: admin
        protocol: TCP
      - containerPort: 9090
        name: dns
        protocol: TCP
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
    podIP: 10.244.2.2
    podIPs:
    - ip: 10.244.2.2
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:39Z"
    labels:
      app: web
      tier: b
    name: pod-10
    namespace: shop
    resourceVersion: "617"
    uid: a9c5f4cf-540c-4b09-9a8d-4e7b1cad935c
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: dns
        protocol: SCTP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:40Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T08:10:10Z"
    finalizers:
    - example.test/hold
    labels:
      app: api
    name: pod-15
    namespace: shop
    resourceVersion: "621"
    uid: 1cf00a48-e2f8-4998-8596-687abc163d37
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
      ports:
      - containerPort: 9090
        name: admin
        protocol: TCP
      - containerPort: 8080
        name: dns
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
    phase: Pending
    podIP: fd00:10:244:1::11
    podIPs:
    - ip: fd00:10:244:1::11
    - ip: 10.244.1.17
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:40Z"
    labels:
      app: web
    name: pod-16
    namespace: shop
    resourceVersion: "622"
    uid: ad91ee54-e2dc-4b1d-b408-4f73b032f4d6
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: http
        protocol: UDP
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
    podIP: 10.244.2.18
    podIPs:
    - ip: 10.244.2.18
    - ip: fd00:10:244:1::12
    qosClass: BestEffort
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
