format: 2
title: From outside the cluster
text: |
  A cluster IP works only inside the cluster. A client outside has to dial a node, which passes the request on.

  In the **Console**, plain `curl north:30080` is such a client. The link under its reply shows each hop.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: web
  spec:
    selector:
      app: web
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-north
    labels:
      app: web
  spec:
    nodeName: north
    containers:
    - name: web
      image: example.test/web:1
      ports:
      - containerPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-south
    labels:
      app: web
  spec:
    nodeName: south
    containers:
    - name: web
      image: example.test/web:1
      ports:
      - containerPort: 8080
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north
  status:
    addresses:
    - type: InternalIP
      address: 192.0.2.1
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: south
  status:
    addresses:
    - type: InternalIP
      address: 192.0.2.2
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west
  status:
    addresses:
    - type: InternalIP
      address: 192.0.2.3
steps:
- text: Open the Service to the outside, on port 30080 of every node.
  goal:
    requests:
    - {to: "north:30080", from: outside}
  hints:
  - The Service needs another `type`, and its port a `nodePort`.
  solution:
  - {replace: "spec:\n  selector:", with: "spec:\n  type: NodePort\n  selector:"}
  - {replace: "    targetPort: 8080\n", with: "    targetPort: 8080\n    nodePort: 30080\n"}
  done: Every node answers, even `west`, which has no pod. A LoadBalancer Service puts one address in front of them.
- text: Run `curl north:30080`. The pod sees the node's address, and not the client's. Make it see the client's.
  goal:
    requests:
    - {to: "north:30080", from: outside, keepsClientIP: true}
  hints:
  - A node puts in its own address so that the reply comes back through it, in case the pod is on another node.
  - Set the Service's `externalTrafficPolicy` to `Local`.
  solution:
  - {replace: "  selector:", with: "  externalTrafficPolicy: Local\n  selector:"}
  done: Each node now uses only its own pods. The Endpoints did not change at all.
- text: That has a price. On which node does port 30080 now time out?
  goal: {answers: [west, node/west, "west:30080", 192.0.2.3]}
  hints:
  - Try `curl` on each of the three.
  solution: [answer: west]
  done: A node with no endpoint of its own drops the request. A load balancer's health check steers clients past it.
- text: Make `west:30080` answer again, and keep the client's address.
  goal:
    requests:
    - {to: "west:30080", from: outside, keepsClientIP: true}
    - {to: "north:30080", from: outside}
    - {to: "south:30080", from: outside}
  hints:
  - "`west` needs a pod of its own. Copy one, and change its `name` and `nodeName`."
  solution:
  - append: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: web-west
        labels:
          app: web
      spec:
        nodeName: west
        containers:
        - name: web
          image: example.test/web:1
          ports:
          - containerPort: 8080
  done: With a Local policy, where the pods run matters. A DaemonSet keeps one on every node.
- text: Clients inside the cluster still reach every pod. Keep their requests on their own node too.
  goal:
    ready: {min: 3}
    requests:
    # A DaemonSet from the last step puts a second pod there.
    - {to: "web:80", node: north, backends: {max: 2}, otherwise: A client on `north` must reach only the pods there.}
    - {to: "north:30080", from: outside, keepsClientIP: true}
  hints:
  - There is a second policy, `internalTrafficPolicy`.
  solution:
  - {replace: "  selector:", with: "  internalTrafficPolicy: Local\n  selector:"}
  done: |
    A Local policy never falls back on another node when its own has no pod. `trafficDistribution: PreferSameNode`
    does.
