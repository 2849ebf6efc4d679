format: 3
title: From outside the cluster
text: |
  A cluster IP works only inside the cluster. A client outside must call a **node**, which is one of the cluster's
  machines. This cluster has the nodes `north`, `south` and `west`.
  
  The console's own prompt is outside the cluster. The link under a reply shows each step of the request's way.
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
- text: Edit the Service, so that every node opens the node port 30080 for it.
  goal:
    requests:
    - {to: "north:30080", from: outside}
  hints:
  - The Service needs another `type`, and its port needs a `nodePort`.
  - "Add `type: NodePort` under `spec`, and `nodePort: 30080` under `targetPort`."
  solution:
  - {replace: "spec:\n  selector:", with: "spec:\n  type: NodePort\n  selector:"}
  - {replace: "    targetPort: 8080\n", with: "    targetPort: 8080\n    nodePort: 30080\n"}
  wrong:
  - [{replace: "  selector:", with: "  type: NodePort\n  selector:"}]
  - [{replace: "port: 80\n", with: "port: 30080\n"}]
  done: Every node answers, even `west`, which has no pod.
- text: Run `curl north:30080`. The pod sees the node's address, and not yours. Edit the Service, so that the pod sees yours.
  goal:
    ran: curl north:30080
    requests:
    - {to: "north:30080", from: outside, keepsClientIP: true}
  hints:
  - The pod may be on another node. So the first node puts in its own address, and the reply comes back through it.
  - "Add `externalTrafficPolicy: Local` under the Service's `spec`."
  solution:
  - run: curl north:30080
  - {replace: "  selector:", with: "  externalTrafficPolicy: Local\n  selector:"}
  wrong:
  - [{replace: "  selector:", with: "  internalTrafficPolicy: Local\n  selector:"}, {run: "curl north:30080"}]
  - [{run: 'kubectl patch svc web -p ''{"spec":{"externalTrafficPolicy":"Local"}}'''}]
  done: Each node now uses only its own pods. The Endpoints did not change at all.
- text: That has a price. Try `curl north:30080`, `curl south:30080` and `curl west:30080`. Which node does not answer?
  goal: {answers: [west, node/west, "west:30080", 192.0.2.3]}
  hints:
  - One node has no pod. It is `west`.
  solution: [answer: west]
  wrong:
  - [{answer: north}]
  done: A node that has no pod of the Service drops the request.
- text: Make `west:30080` answer again, and keep the client's address.
  goal:
    requests:
    - {to: "west:30080", from: outside, keepsClientIP: true}
    - {to: "north:30080", from: outside}
    - {to: "south:30080", from: outside}
  hints:
  - "`west` needs a pod of its own. Copy the pod `web-south`, and change `south` to `west` in its `name` and `nodeName`."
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
  wrong:
  - [{replace: 'externalTrafficPolicy: Local', with: 'externalTrafficPolicy: Cluster'}]
  - [{replace: 'nodeName: south', with: 'nodeName: west'}]
  done: With `Local`, it matters where the pods run. A DaemonSet keeps one on every node.
- text: A client inside the cluster still reaches pods on every node. Edit the Service, so that it stays on its own node.
  goal:
    ready: {min: 3}
    requests:
    # A DaemonSet from the last step puts a second pod there.
    - {to: "web:80", node: north, backends: {max: 2}, otherwise: A client on `north` must reach only the pods there.}
    - {to: "north:30080", from: outside, keepsClientIP: true}
  hints:
  - "Add `internalTrafficPolicy: Local` under the Service's `spec`."
  solution:
  - {replace: "  selector:", with: "  internalTrafficPolicy: Local\n  selector:"}
  wrong:
  - [{run: kubectl delete pod web-south web-west}]
  - [{replace: externalTrafficPolicy, with: internalTrafficPolicy}]
  done: |
    There are two ways to do this, and they differ on a node without a pod. With `internalTrafficPolicy: Local`, the
    request fails there. With `trafficDistribution: PreferSameNode`, it goes to another node.
