apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-0
    name: node-0
    resourceVersion: "459"
    uid: f616922b-08be-4d71-b561-2acdcb68be18
  spec: {}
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
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: zone-1
    name: node-1
    resourceVersion: "460"
    uid: 79c216a9-8d13-4cc4-b42f-810e602a8879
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
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      kubernetes.io/os: windows
      topology.kubernetes.io/zone: zone-2
    name: node-2
    resourceVersion: "461"
    uid: fe0d9fb8-a3f6-47ff-9931-1a969a3ac1ad
  spec:
    taints:
    - effect: NoSchedule
      key: kept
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
    annotations:
      service.kubernetes.io/topology-aware-hints: Auto
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      app: api
    name: more
    namespace: default
    resourceVersion: "487"
    uid: 45dfc625-03ee-4ef2-8be7-29a9962bd779
  spec:
    clusterIP: 10.97.118.155
    clusterIPs:
    - 10.97.118.155
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: admin
      nodePort: 31144
      port: 80
      protocol: TCP
      targetPort: admin
    sessionAffinity: None
    type: NodePort
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    name: web
    namespace: default
    resourceVersion: "463"
    uid: e54dcd38-ae15-4c9b-8ee9-61a6e321f1fe
  spec:
    externalName: db.example.test
    internalTrafficPolicy: Cluster
    ports:
    - name: http
      port: 80
      protocol: TCP
      targetPort: 8080
    - name: admin
      port: 81
      protocol: UDP
      targetPort: admin
    selector:
      app: web
    sessionAffinity: None
    type: ExternalName
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      app: api
    name: pod-0
    namespace: default
    resourceVersion: "505"
    uid: 07f6467f-617a-4ceb-9d54-8d153b87ed1f
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8081
        name: http
        protocol: UDP
      - containerPort: 8080
        name: admin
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
    phase: Succeeded
    podIP: 10.244.1.2
    podIPs:
    - ip: 10.244.1.2
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      app: web
      tier: b
    name: pod-1
    namespace: default
    resourceVersion: "506"
    uid: 052a1b2b-a184-4856-9e7b-79a710375404
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 8080
        name: http
        protocol: UDP
      - containerPort: 8081
        name: dns
        protocol: TCP
      - containerPort: 9090
        name: admin
        protocol: UDP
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
    podIP: 10.244.2.3
    podIPs:
    - ip: 10.244.2.3
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      app: web
    name: pod-3
    namespace: default
    resourceVersion: "509"
    uid: 1b82331e-7071-4ae8-91d4-361835834caa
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
      - containerPort: 9090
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
        protocol: TCP
      - containerPort: 9090
        name: dns
        protocol: SCTP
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
    podIP: fd00:10:244:1::5
    podIPs:
    - ip: fd00:10:244:1::5
    - ip: 10.244.1.5
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    deletionGracePeriodSeconds: 30
    deletionTimestamp: "2026-12-25T08:10:07Z"
    finalizers:
    - example.test/hold
    labels:
      app: web
    name: pod-6
    namespace: default
    resourceVersion: "516"
    uid: c3847a7f-1fcb-48b1-a0a1-3e1d3a7c9ef1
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
    hostname: two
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
    phase: Unknown
    podIP: 10.244.1.8
    podIPs:
    - ip: 10.244.1.8
    - ip: fd00:10:244:1::8
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      app: web
      tier: a
    name: pod-7
    namespace: default
    resourceVersion: "519"
    uid: da046789-6f25-4ad8-a0d7-289edb26de89
  spec:
    containers:
    - image: example.test/app:1
      imagePullPolicy: IfNotPresent
      name: main
      ports:
      - containerPort: 9090
        name: dns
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
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      app: api
    name: pod-2
    namespace: shop
    resourceVersion: "524"
    uid: 8cc7499e-e792-4401-8630-55e4ae884223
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
    qosClass: BestEffort
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:09:37Z"
    labels:
      app: api
    name: pod-4
    namespace: shop
    resourceVersion: "525"
    uid: 61164cfa-57e4-42db-b9f5-1474dc4cf268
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
    podIP: 10.244.2.6
    podIPs:
    - ip: 10.244.2.6
    qosClass: BestEffort
kind: List
metadata:
  resourceVersion: ""
  selfLink: ""
