format: 3
title: A rollout that drops nothing
text: |
  A **rollout** replaces pods while requests keep coming. In the **Cluster** tab, **Send steady requests** counts the
  requests that fail, and says why.
  
  An edit of the manifests does not start a rollout here. The button **Roll out** does.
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
    strategy:
      type: Recreate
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
          - containerPort: 8080
steps:
- text: Press **Send steady requests**, and choose **Roll out**, then **Roll out a new version**. Press **Play**, and wait for the ✓.
  goal:
    terminating: 0
    failedRequests: {min: 1}
    fields: &rolled-out
    - of: deployment/web
      path: .metadata.annotations.deployment\.kubernetes\.io/revision
      changed: true
      otherwise: No new version has been rolled out in this step.
    - {of: deployment/web, path: .status.updatedReplicas, min: 2, otherwise: The rollout is not over.}
    - {of: deployment/web, path: .status.unavailableReplicas, is: "", otherwise: The rollout is not over.}
  hints:
  - "**Roll out** is next to the number of pods. The old pods take 30 seconds to go. After that, you can press **Pause**."
  solution: [run: kubectl rollout restart deployment web, run: wait 90]
  wrong:
  - [{run: kubectl rollout restart deployment web}]
  - [{run: kubectl delete pod -l app=web}, {run: wait 90}]
  done: "`Recreate` stops every old pod before it starts a new one, so for a while there was no endpoint at all."
- text: Change the `strategy` in the manifests, so that two pods stay ready all the time. Then roll out again, and wait for the ✓.
  goal:
    terminating: 0
    fields: *rolled-out
    throughout:
      ready: {min: 2}
  hints:
  - Change `Recreate` to `RollingUpdate`, which starts a new pod before it stops an old one.
  solution:
  - {replace: "type: Recreate", with: "type: RollingUpdate"}
  - run: kubectl rollout restart deployment web
  - run: wait 90
  wrong:
  - [{run: kubectl rollout restart deployment web}, {run: wait 90}]
  - [{replace: Recreate, with: RollingUpdate}, {run: wait 90}]
  - [{replace: Recreate, with: RollingUpdate}, {run: kubectl rollout restart deployment web}, {run: wait 1}]
  - [{replace: "Recreate", with: "RollingUpdate\n    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}"}, {run: "kubectl rollout restart deployment web"}, {run: "wait 90"}]
  done: Two pods were always ready, but some requests still failed. Click the count of requests to see why.
- text: |
    A new pod gets requests before it listens, and an old pod after it has stopped. Fix both in the manifests. Then roll
    out once more, and let no request fail.
  goal:
    terminating: 0
    fields: *rolled-out
    throughout:
      failedRequests: 0
  hints:
  - |
    Without a readiness probe, a pod counts as ready before its program listens. Under `image:`, add the line
    `readinessProbe: {httpGet: {path: /ready, port: 8080}}`.
  - |
    A deleted pod stops at once, but the nodes learn of that a moment later. Make it wait with a second line,
    `lifecycle: {preStop: {sleep: {seconds: 5}}}`.
  solution:
  - replace: "        ports:\n        - containerPort: 8080\n"
    with: |2
              ports:
              - containerPort: 8080
              readinessProbe:
                httpGet:
                  path: /ready
                  port: 8080
              lifecycle:
                preStop:
                  sleep:
                    seconds: 5
  - run: kubectl rollout restart deployment web
  - run: wait 90
  wrong:
  - [{replace: "web:1\n", with: "web:1\n        readinessProbe: {tcpSocket: {port: 8080}}\n"}, {run: "kubectl rollout restart deployment web"}, {run: "wait 90"}]
  - [{replace: "web:1\n", with: "web:1\n        lifecycle: {preStop: {sleep: {seconds: 5}}}\n"}, {run: "kubectl rollout restart deployment web"}, {run: "wait 90"}]
  - [{run: wait 90}]
  done: |
    The probe keeps requests away from a new pod, and the sleep lets an old pod answer a little longer. On a real cluster,
    the sleep helps only from the next rollout on, because the old pods need it.
