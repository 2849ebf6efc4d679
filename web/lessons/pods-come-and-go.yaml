format: 3
title: Pods come and go
text: |
  The Service's address never changes, but its pods do. Use the **Cluster** tab, and watch the Endpoints follow.
  
  Time stands still until you press **Step** or **Play**.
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
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 2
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
          readinessProbe:
            httpGet:
              path: /ready
              port: 8080
            initialDelaySeconds: 5
            periodSeconds: 5
steps:
- text: In the **Cluster** tab, select one of the pods and delete it.
  goal:
    terminating: {min: 1}
    ready: {max: 1}
    fields:
    - {of: deployment/web, path: .spec.replicas, is: "2", otherwise: The Deployment must still ask for two pods.}
  hints:
  - Click a pod in the **Cluster** tab. Then press **Delete pod**.
  solution: [run: kubectl delete pod web-*]
  wrong:
  - [{run: kubectl scale deployment web --replicas=1}]
  - [{run: fail readiness web-*}, {run: wait 15}]
  done: Its address left the Endpoints at once, although the pod has 30 seconds to finish its work.
- text: The Deployment has made a replacement. Press **Step** until two pods are ready again.
  goal:
    ready: 2
    fields:
    - {of: deployment/web, path: .status.readyReplicas, is: "2", otherwise: The replacement is not ready.}
  solution: [run: wait 10]
  wrong:
  - [{run: wait 1}]
  - [{run: kubectl run extra --image web -l app=web}, {run: wait 3}]
  done: The new pod got an address, and then passed its readiness probe. Only then did it get requests.
- text: Scale the Deployment to 4 pods. Then press **Step** until all are ready.
  goal:
    ready: 4
    fields:
    - {of: deployment/web, path: .spec.replicas, is: "4"}
  hints:
  - Press **+** twice, or run `kubectl scale deployment web --replicas=4`. Then press **Step** a few times.
  solution: [run: kubectl scale deployment web --replicas=4, run: wait 10]
  wrong:
  - [{run: kubectl scale deployment web --replicas=4}]
  - [{run: kubectl run a --image web -l app=web}, {run: kubectl run b --image web -l app=web}, {run: wait 10}]
  done: Clients had to change nothing, because they know only the Service.
