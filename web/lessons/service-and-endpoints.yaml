format: 3
title: A Service and its Endpoints
text: |
  A Service does not hold a list of its pods. Kubernetes keeps that list in a second object, the **Endpoints**, and
  updates it whenever a pod changes.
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
  - The Console tab is next to the Cluster tab. Type the command there and press Enter.
  solution: [run: kubectl get svc web -o yaml]
  wrong:
  - [{run: kubectl get svc web}]
  - [{run: kubectl get pods -o yaml}]
  done: There is a selector and a cluster IP, but no pod's name or address.
- text: Now ask for the Endpoints, with `kubectl get endpoints web`.
  goal: {ran: kubectl get ep}
  solution: [run: kubectl get endpoints web]
  wrong:
  - [{run: kubectl get pods}]
  done: |
    Kubernetes wrote this object, and listed two pods. The warning says that a newer kind, the EndpointSlice, has
    replaced Endpoints. Both list the same pods, and Endpoints are easier to read.
- text: There are three pods, and only two are listed. Edit the manifests so that `web-3` is listed too.
  goal: {ready: 3, includes: [web-3]}
  hints:
  - Compare the labels of `web-3` with the Service's selector.
  - "Change `app: draft` to `app: web`."
  solution:
  - {replace: "app: draft", with: "app: web"}
  wrong:
  - [{replace: 'app: web', with: 'app: draft'}]
  - [{run: kubectl run web-4 --image web -l app=web}]
  done: You did not touch the Service. Kubernetes saw the label and added the address.
