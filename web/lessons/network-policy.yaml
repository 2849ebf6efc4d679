format: 3
title: Who may call a pod
text: |
  At first, every pod may call every other pod. A **NetworkPolicy** selects some pods. From then on, they accept only the
  connections that a policy allows.
  
  Here only the pod `cart` should be able to call `orders`.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: orders
  spec:
    selector:
      app: orders
    ports:
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: orders
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: orders
    template:
      metadata:
        labels:
          app: orders
      spec:
        containers:
        - name: orders
          image: example.test/orders:1
          ports:
          - containerPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cart
    labels:
      app: cart
  spec:
    containers:
    - name: cart
      image: example.test/cart:1
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: stranger
    labels:
      app: stranger
  spec:
    containers:
    - name: stranger
      image: example.test/stranger:1
files:
  deny.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      name: deny
    spec:
      podSelector:
        matchLabels:
          app: orders
      policyTypes:
      - Ingress
  allow.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      name: allow
    spec:
      podSelector:
        matchLabels:
          app: orders
      ingress:
      - from:
        - podSelector:
            matchLabels:
              orders-client: "yes"
steps:
- text: Run `kubectl exec stranger -- curl orders`.
  goal: {ran: kubectl exec stranger -- curl orders}
  solution: [run: kubectl exec stranger -- curl orders]
  wrong: [[run: kubectl exec cart -- curl orders]]
  done: It got an answer. A Service does not check who is calling.
- text: Run `kubectl apply -f deny.yaml` to close the `orders` pods. Then run `kubectl exec cart -- curl orders`.
  goal:
    ran: kubectl exec cart -- curl orders
    requests:
    - {to: "orders:80", from: pod/stranger, outcome: dropped, otherwise: The policy is not applied yet.}
  solution: [run: kubectl apply -f deny.yaml, {run: kubectl exec cart -- curl orders, fails: true}]
  wrong: [[run: kubectl apply -f deny.yaml], [run: kubectl exec cart -- curl orders]]
  done: Now even `cart` times out. The endpoints are still there, but the network plugin drops the packets.
- text: Policies add up. Run `kubectl apply -f allow.yaml`, and then `kubectl describe networkpolicy allow`. Which label does it ask of a client?
  goal: {answers: [orders-client=yes, "orders-client: yes", orders-client]}
  hints:
  - Look under `From`. The label is `orders-client=yes`.
  solution: [run: kubectl apply -f allow.yaml, run: kubectl describe networkpolicy allow, answer: orders-client=yes]
  wrong: [[answer: app=orders]]
  done: A policy picks clients by their labels, just as a Service picks its pods.
- text: Give that label to `cart`, and to no other pod.
  goal:
    requests:
    - {to: "orders:80", from: pod/cart, otherwise: "`cart` cannot reach `orders` yet. It needs the label, and `allow.yaml` must be applied."}
    - {to: "orders:80", from: pod/stranger, outcome: dropped, otherwise: "`stranger` can reach `orders` too."}
  hints:
  - Run `kubectl label pod cart orders-client=yes`.
  solution: [run: kubectl apply -f allow.yaml, run: kubectl label pod cart orders-client=yes]
  wrong: [[run: kubectl delete networkpolicy deny allow], [run: kubectl label pod stranger orders-client=yes]]
  done: "`cart` gets through, and `stranger` does not. On a real cluster, this works only if the network plugin enforces policies."
