apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-30T05:25:02Z"
    labels:
      kubernetes.io/hostname: kind-worker
      kubernetes.io/os: linux
    name: kind-worker
    resourceVersion: "234"
    uid: 88603fbc-f387-4be0-9377-430d204d31b0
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
    creationTimestamp: "2026-12-30T05:25:02Z"
    labels:
      kubernetes.io/hostname: kind-worker2
      kubernetes.io/os: linux
    name: kind-worker2
    resourceVersion: "235"
    uid: beaa22b2-778a-41a1-ba48-5363722005d2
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
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-30T05:25:02Z"
    generation: 1
    name: rule-sound
    namespace: default
    resourceVersion: "238"
    uid: 9e800b60-f657-48a6-9d0d-da9b815dbde2
  spec:
    containers:
    - image: a:1
      imagePullPolicy: IfNotPresent
      name: c
      resources: {}
      restartPolicy: Never
      restartPolicyRules:
      - action: Restart
        exitCodes:
          operator: In
          values:
          - 1
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
kind: List
metadata:
  resourceVersion: ""
