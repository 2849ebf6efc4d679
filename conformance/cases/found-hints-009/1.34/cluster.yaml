apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-0
    name: node-0
    resourceVersion: "1220"
    uid: e041f8f0-0d07-40f8-af2f-380e12aae745
  spec: {}
  status:
    allocatable:
      cpu: 3500m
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
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "1221"
    uid: 46095f58-1066-478e-b55c-9f47898247f0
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
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      kubernetes.io/os: windows
      topology.kubernetes.io/zone: zone-2
    name: node-2
    resourceVersion: "1222"
    uid: 1a9d977d-0487-4c6b-9591-23aa05164c0f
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
    annotations:
      service.kubernetes.io/topology-mode: auto
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      app: api
      tier: b
    name: api
    namespace: default
    resourceVersion: "1227"
    uid: 7c1468a2-6883-47e0-bd98-c91a986d95ca
  spec:
    clusterIP: 10.102.5.4
    clusterIPs:
    - 10.102.5.4
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - appProtocol: http
      name: http
      port: 80
      protocol: UDP
      targetPort: 9090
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
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: db
    namespace: default
    resourceVersion: "1232"
    uid: 7bf69ffb-465b-4cc9-aa9f-4ff6c4664d80
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    - IPv6
    ipFamilyPolicy: PreferDualStack
    ports:
    - name: admin
      port: 80
      protocol: TCP
      targetPort: 9090
    - appProtocol: http
      name: http
      port: 81
      protocol: TCP
      targetPort: http
    - name: dns
      port: 82
      protocol: TCP
      targetPort: 8080
    selector:
      app: api
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: more
    namespace: default
    resourceVersion: "1238"
    uid: 79768bf2-d741-47b7-b259-4dba88eac98d
  spec:
    clusterIP: fd00:10:96::f40b
    clusterIPs:
    - fd00:10:96::f40b
    - 10.110.69.75
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv6
    - IPv4
    ipFamilyPolicy: RequireDualStack
    ports:
    - appProtocol: http
      name: http
      port: 80
      protocol: SCTP
      targetPort: 9090
    publishNotReadyAddresses: true
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      service.kubernetes.io/topology-mode: auto
    creationTimestamp: "2026-12-25T08:12:16Z"
    labels:
      app: web
    name: web
    namespace: default
    resourceVersion: "1223"
    uid: 18934b11-4528-4867-b1a9-8f21b379e1f7
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv6
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      port: 80
      protocol: TCP
      targetPort: 9090
    - name: http
      port: 81
      protocol: TCP
      targetPort: 81
    - name: dns
      port: 82
      protocol: TCP
      targetPort: 8080
    selector:
      app: web
    sessionAffinity: None
    trafficDistribution: PreferSameNode
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T08:12:46Z"
    finalizers:
    - example.test/hold
    generation: 2
    labels:
      app: web
      tier: a
    name: pod-0
    namespace: default
    resourceVersion: "1268"
    uid: 9ca15712-3e35-4329-8370-5cceb74041de
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      - containerPort: 8080
        name: dns
        protocol: UDP
      - containerPort: 8081
        name: admin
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
    podIP: 10.244.1.2
    podIPs:
    - ip: 10.244.1.2
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: web
    name: pod-10
    namespace: default
    resourceVersion: "1270"
    uid: 088bc4b9-06ef-4db9-b67d-fe3f1d11da27
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: dns
        protocol: UDP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 8081
        name: http
        protocol: SCTP
      - containerPort: 8080
        name: dns
        protocol: SCTP
      - containerPort: 9090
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
    phase: Failed
    podIP: fd00:10:244:1::c
    podIPs:
    - ip: fd00:10:244:1::c
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: web
      tier: b
    name: pod-13
    namespace: default
    resourceVersion: "1272"
    uid: 9039c5ce-62f0-4752-af79-3876334c9cb8
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: http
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
    podIP: 10.244.2.15
    podIPs:
    - ip: 10.244.2.15
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: api
    name: pod-14
    namespace: default
    resourceVersion: "1274"
    uid: f8fbaf23-c536-4cda-be54-c47d726198f3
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
    readinessGates:
    - conditionType: example.test/ok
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
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: api
    name: pod-15
    namespace: default
    resourceVersion: "1275"
    uid: 5ec99139-c980-4826-bee9-2e53b1096375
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
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-2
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
    - image: example.test/app:1
      imageID: ""
      lastState: {}
      name: extra
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: null
    phase: Running
    podIP: 10.244.1.17
    podIPs:
    - ip: 10.244.1.17
    - ip: fd00:10:244:1::11
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T08:12:46Z"
    finalizers:
    - example.test/hold
    generation: 2
    labels:
      app: web
      tier: a
    name: pod-16
    namespace: default
    resourceVersion: "1282"
    uid: a5019828-8ea1-4aa3-b3fa-a1caf2952ff7
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: dns
        protocol: SCTP
      - containerPort: 8081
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
    podIP: 10.244.1.18
    podIPs:
    - ip: 10.244.1.18
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: web
    name: pod-3
    namespace: default
    resourceVersion: "1283"
    uid: a32f6af3-d6bd-46a4-b2dd-31ca3347f393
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
    initContainers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: side
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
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
    podIP: 10.244.1.5
    podIPs:
    - ip: 10.244.1.5
    - ip: fd00:10:244:1::5
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T08:12:46Z"
    finalizers:
    - example.test/hold
    generation: 2
    labels:
      app: api
    name: pod-7
    namespace: default
    resourceVersion: "1293"
    uid: 46b429fe-3201-49aa-ad92-22df25f2bf45
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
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
    initContainers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: side
      ports:
      - containerPort: 9090
        name: dns
        protocol: UDP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    podIP: 10.244.2.9
    podIPs:
    - ip: 10.244.2.9
    - ip: fd00:10:244:1::9
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: web
    name: pod-8
    namespace: default
    resourceVersion: "1295"
    uid: 5dcdc59e-3749-4f64-981f-484507f7883b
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
    podIP: 10.244.2.10
    podIPs:
    - ip: 10.244.2.10
    - ip: fd00:10:244:1::a
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: api
      tier: a
    name: pod-2
    namespace: shop
    resourceVersion: "1298"
    uid: 3337453d-dfaa-41ba-9f1b-3296f2132bae
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: admin
        protocol: UDP
      - containerPort: 8080
        name: dns
        protocol: TCP
      - containerPort: 8080
        name: http
        protocol: TCP
      readinessProbe:
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        tcpSocket:
          port: http
        timeoutSeconds: 1
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: extra
      ports:
      - containerPort: 8080
        name: dns
        protocol: TCP
      - containerPort: 9090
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
    podIP: fd00:10:244:1::4
    podIPs:
    - ip: fd00:10:244:1::4
    - ip: 10.244.2.4
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    generation: 1
    labels:
      app: api
      tier: a
    name: pod-9
    namespace: shop
    resourceVersion: "1301"
    uid: f01f0587-e87f-4101-96db-3c2579fade12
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
      status: "True"
      type: Ready
    phase: Succeeded
    podIP: 10.244.1.11
    podIPs:
    - ip: 10.244.1.11
    - ip: fd00:10:244:1::b
    qosClass: BestEffort
kind: List
metadata:
  resourceVersion: ""
