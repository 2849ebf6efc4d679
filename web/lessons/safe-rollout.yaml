format: 2
title: A rollout that drops nothing
text: |
  A rollout swaps pods while requests keep coming. In the **Cluster** pane, **Send steady requests** counts those that
  fail, and says why.

  Here an edit of the manifests counts as if it had always been there. **Roll out** is what starts a rollout.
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
- text: Send steady requests, and roll out a new version. Press **Play** until it is over.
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
  - "**Roll out** stands beside the number of replicas."
  solution: [run: kubectl rollout restart deployment web, run: wait 90]
  done: "`Recreate` stops every old pod before it starts a new one, so for a while there was no endpoint at all."
- text: Change the strategy so that two pods stay ready all the time. Then roll out again, to the end.
  goal:
    terminating: 0
    fields: *rolled-out
    throughout:
      ready: {min: 2}
  hints:
  - The other strategy is `RollingUpdate`. With two replicas it starts a pod before it stops one.
  solution:
  - {replace: "type: Recreate", with: "type: RollingUpdate"}
  - run: kubectl rollout restart deployment web
  - run: wait 90
  done: The Endpoints were never short of a pod, and requests still failed. **Send steady requests** shows why.
- text: |
    A new pod gets traffic before it listens, and an old one after it has stopped. Mend both in the manifests, so that
    the running pods are mended too. Then choose **Roll out** once more, and let no request fail.
  goal:
    terminating: 0
    fields: *rolled-out
    throughout:
      failedRequests: 0
  hints:
  - Without a `readinessProbe`, a pod is ready as soon as its container runs, which is before its program listens.
  - |
    A deleted pod stops at once, but the nodes take a moment to hear of it. Make it wait, with
    `lifecycle: {preStop: {sleep: {seconds: 5}}}` in its container.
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
  done: |
    The probe holds traffic back from a new pod, and the sleep keeps an old one answering. In a real cluster the sleep
    first helps in the rollout after the one that adds it, since it is the old pods that need it.
