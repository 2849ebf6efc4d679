format: 2
title: A Service and its Endpoints
text: |
  Pods come and go, and each new one has a new IP. A **Service** gives them one name and address that stay put.

  Its selector says which pods it is for. The list of those pods is kept in a second object, the **Endpoints**.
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
    name: web-1
    labels:
      app: web
  spec:
    containers:
    - name: web
      image: example.test/web:1
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-2
    labels:
      app: web
  spec:
    containers:
    - name: web
      image: example.test/web:1
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-3
    labels:
      app: draft
  spec:
    containers:
    - name: web
      image: example.test/web:1
steps:
- text: Look for the pods inside the Service. Open the **Console** tab and run `kubectl get svc web -o yaml`.
  goal: {ran: kubectl get svc -o yaml}
  hints:
  - The Console tab stands beside Cluster. Type the command there and press Enter.
  solution: [run: kubectl get svc web -o yaml]
  done: There is a selector and a cluster IP, but not one pod's name or address.
- text: Now ask for the Endpoints, with `kubectl get ep`.
  goal: {ran: kubectl get ep}
  solution: [run: kubectl get ep]
  done: Nobody wrote this object. A controller made it, under the Service's name, and listed two pods in it.
- text: There are three pods, and only two are listed. Edit the manifests so that `web-3` is listed too.
  goal: {ready: 3, includes: [web-3]}
  hints:
  - Compare the labels of `web-3` with the Service's selector.
  solution:
  - {replace: "app: draft", with: "app: web"}
  done: You did not touch the Service. The controller saw the label and added the address.
