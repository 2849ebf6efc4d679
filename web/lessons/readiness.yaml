format: 3
title: Only ready pods get requests
text: |
  A pod gets requests only while it is **ready**. Kubernetes checks that again and again with a **readiness probe**.
  
  Time stands still here. Press **Step** in the **Cluster** tab to move on to the next check.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: api
  spec:
    selector:
      app: api
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: api-1
    labels:
      app: api
  spec:
    containers:
    - name: api
      image: example.test/api:1
      readinessProbe:
        httpGet:
          path: /ready
          port: 8080
        periodSeconds: 5
      livenessProbe:
        httpGet:
          path: /alive
          port: 8080
        periodSeconds: 5
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: api-2
    labels:
      app: api
  spec:
    containers:
    - name: api
      image: example.test/api:1
      readinessProbe:
        httpGet:
          path: /ready
          port: 8080
        periodSeconds: 5
      livenessProbe:
        httpGet:
          path: /alive
          port: 8080
        periodSeconds: 5
steps:
- text: In the **Cluster** tab, select `api-1` and make its **readiness** probe fail. Then press **Step** until the pod is not ready.
  goal: {excludes: [api-1], includes: [api-2], notReady: 1, restarts: 0}
  hints:
  - Click the pod, and then the button that fails its readiness probe. It takes three failures in a row, so press **Step** three times.
  solution: [run: fail readiness api-1, run: wait 15]
  wrong:
  - [{run: fail readiness api-1}, {run: wait 5}]
  - [{run: fail readiness api-2}, {run: wait 15}]
  - [{run: fail liveness api-1}, {run: wait 15}]
  - [{run: kubectl label pod api-1 app-}, {run: fail readiness api-2}, {run: wait 15}]
  done: Its address moved to `notReadyAddresses`. The pod gets no requests, but it keeps running and can recover.
- text: Make the probe pass again, and press **Step** until `api-1` is ready.
  goal: {includes: [api-1, api-2]}
  solution: [run: pass readiness api-1, run: wait 5]
  wrong:
  - [{run: wait 60}]
  - [{run: kubectl run api-3 --image api -l app=api}, {run: wait 10}]
  done: One success was enough, and the pod kept its address.
- text: A **liveness probe** is different. Make that of `api-2` fail, and press **Step** until something happens.
  goal:
    fields:
    - of: pod/api-2
      path: .status.containerStatuses[0].restartCount
      min: 1
      otherwise: "`api-2` has not been restarted yet."
  solution: [run: fail liveness api-2, run: wait 15]
  wrong:
  - [{run: fail liveness api-1}, {run: wait 15}]
  - [{run: fail readiness api-2}, {run: wait 15}]
  done: The kubelet restarted the container. A failed readiness probe only stops requests. A failed liveness probe stops the program.
