# What every cluster has, as kubeadm sets it up, with only the fields that bear on requests.
- {apiVersion: v1, kind: Namespace, metadata: {name: default}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-node-lease}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-public}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system}}
- apiVersion: v1
  kind: Service
  metadata:
    name: kubernetes
    labels: {component: apiserver, provider: kubernetes}
  spec:
    clusterIP: 10.96.0.1
    ports: [{name: https, port: 443, targetPort: 6443}]
- apiVersion: v1
  kind: Endpoints
  metadata:
    name: kubernetes
    labels: {endpointslice.kubernetes.io/skip-mirror: "true"}
  subsets:
  - addresses: [{ip: 172.18.255.1}]
    ports: [{name: https, port: 6443}]
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: kubernetes
    labels: {kubernetes.io/service-name: kubernetes}
  addressType: IPv4
  endpoints: [{addresses: [172.18.255.1], conditions: {ready: true}}]
  ports: [{name: https, port: 6443}]
- apiVersion: v1
  kind: Service
  metadata:
    name: kube-dns
    namespace: kube-system
    labels: {k8s-app: kube-dns, kubernetes.io/cluster-service: "true", kubernetes.io/name: CoreDNS}
  spec:
    clusterIP: 10.96.0.10
    selector: {k8s-app: kube-dns}
    ports:
    - {name: dns, port: 53, protocol: UDP}
    - {name: dns-tcp, port: 53}
    - {name: metrics, port: 9153}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: coredns
    namespace: kube-system
    labels: {k8s-app: kube-dns}
  spec:
    replicas: 2
    selector:
      matchLabels: {k8s-app: kube-dns}
    template:
      metadata:
        labels: {k8s-app: kube-dns}
      spec:
        dnsPolicy: Default
        containers:
        - name: coredns
          image: registry.k8s.io/coredns/coredns
          ports:
          - {name: dns, containerPort: 53, protocol: UDP}
          - {name: dns-tcp, containerPort: 53}
          - {name: metrics, containerPort: 9153}
          readinessProbe:
            httpGet: {path: /ready, port: 8181}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: coredns, namespace: kube-system}
  data:
    Corefile: |
      .:53 {
          errors
          health
          ready
          kubernetes cluster.local in-addr.arpa ip6.arpa {
             pods insecure
             fallthrough in-addr.arpa ip6.arpa
             ttl 30
          }
          prometheus :9153
          forward . /etc/resolv.conf
          cache 30
          loop
          reload
          loadbalance
      }
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: coredns, namespace: kube-system}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "system:coredns"}
  rules:
  - {apiGroups: [""], resources: [endpoints, services, pods, namespaces], verbs: [list, watch]}
  - {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: kube-proxy
    namespace: kube-system
    labels: {app: kube-proxy}
  data:
    config.conf: |
      apiVersion: kubeproxy.config.k8s.io/v1alpha1
      kind: KubeProxyConfiguration
      clusterCIDR: 10.244.0.0/16
      mode: iptables
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: kube-proxy, namespace: kube-system}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: kube-proxy
    namespace: kube-system
    labels: {k8s-app: kube-proxy}
  spec:
    selector:
      matchLabels: {k8s-app: kube-proxy}
    template:
      metadata:
        labels: {k8s-app: kube-proxy}
      spec:
        hostNetwork: true
        tolerations: [{operator: Exists}]
        containers:
        - name: kube-proxy
          image: registry.k8s.io/kube-proxy
