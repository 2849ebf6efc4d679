format: 2
title: Matching is not enough
text: |
  A pod that matches the selector gets traffic only while it is **ready**. A readiness probe decides that.

  A liveness probe looks much the same, and does something quite different.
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
- text: Select `api-1` in the **Cluster** pane and make its **readiness** probe fail. Then press **Step** until it stops getting traffic.
  goal: {excludes: [api-1], includes: [api-2], notReady: 1, restarts: 0}
  hints:
  - One failure is not enough. By default it takes three in a row.
  solution: [run: fail readiness api-1, run: wait 15]
  done: Its address moved to `notReadyAddresses`. A readiness probe never raises the restart count, so the pod keeps its memory and can recover.
- text: Make the probe pass again, and step until `api-1` is back.
  goal: {includes: [api-1, api-2]}
  solution: [run: pass readiness api-1, run: wait 5]
  done: One success was enough, and the pod kept its IP throughout.
- text: For contrast, make the **liveness** probe of `api-2` fail, and step until something happens.
  goal:
    fields:
    - of: pod/api-2
      path: .status.containerStatuses[0].restartCount
      min: 1
      otherwise: The kubelet has done nothing to `api-2` so far.
  solution: [run: fail liveness api-2, run: wait 15]
  done: The kubelet restarted the container. Readiness takes a pod out of the Service; liveness kills its process.
