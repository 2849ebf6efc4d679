format: 3
title: Why you need a Service
text: |
  A **pod** is one running copy of a program. This cluster has a pod `client`, and a pod that serves web pages. A
  **Deployment** looks after the web pod, and replaces it if it is lost.
  
  You type commands in the **Console** tab. The cluster is simulated, so you cannot break anything.
kubernetes: "1.37"
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: example.test/web:1
          ports:
          - containerPort: 80
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: client
  spec:
    containers:
    - name: client
      image: example.test/client:1
steps:
- text: Every pod has its own IP address. Open the **Console** tab, and run `kubectl get pods -o wide` to see them.
  goal: {ran: kubectl get pods -o wide}
  hints:
  - The Console tab is next to the Cluster tab. Type the command there and press Enter.
  solution: [run: kubectl get pods -o wide]
  wrong: [[run: kubectl get pods]]
  done: The column `IP` shows that the web pod has the address `10.244.130.192`.
- text: Call the web pod from the pod `client`. Run `kubectl exec client -- curl 10.244.130.192`.
  goal:
    ran: kubectl exec client -- curl 10.244.130.192
    requests:
    - {to: "10.244.130.192:80", from: pod/client, otherwise: The web pod no longer has that address.}
  solution: [run: kubectl exec client -- curl 10.244.130.192]
  wrong: [[run: curl 10.244.130.192], [run: kubectl exec client -- hostname]]
  done: "`kubectl exec` ran `curl` inside `client`, and the web pod answered."
- text: Pods get lost, for example when a machine fails. Delete the web pod with `kubectl delete pod -l app=web --wait`.
  goal:
    ran: kubectl delete pod
    requests:
    - {to: "10.244.130.192:80", from: pod/client, outcome: fails, otherwise: The old web pod is still there. Run the command with `--wait`.}
  solution: [run: kubectl delete pod -l app=web --wait]
  wrong: [[run: kubectl get pods]]
  done: The Deployment has made a new pod in its place.
- text: The client still knows the old address. Run `kubectl exec client -- curl 10.244.130.192` again.
  goal: {ran: kubectl exec client -- curl 10.244.130.192}
  solution: [{run: kubectl exec client -- curl 10.244.130.192, fails: true}]
  wrong: [[run: kubectl get pods -o wide]]
  done: Nothing answers. The new pod has a new address, and the client cannot know it.
- text: A **Service** gives pods one name that never changes. Make one with `kubectl expose deployment web`.
  goal:
    requests:
    - {to: "web:80", from: pod/client, otherwise: There is no Service `web` yet.}
  solution: [run: kubectl expose deployment web]
  wrong: [[run: kubectl expose deployment web --name=site]]
  done: The Service is called `web`. It keeps track of the pod's address for you.
- text: Call it by its name. Run `kubectl exec client -- curl web`.
  goal: {ran: kubectl exec client -- curl web}
  solution: [run: kubectl exec client -- curl web]
  wrong: [[run: curl web]]
  done: The new pod answered. You can delete pods as often as you like, and `web` leads to the next one.
