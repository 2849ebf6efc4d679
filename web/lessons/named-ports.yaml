format: 3
title: Named ports and subsets
text: |
  `targetPort` may be a name. Each pod then says for itself which number that name stands for.

  Here the new version of an application has moved from port 8080 to 9090, and both versions are running.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: blog
  spec:
    selector:
      app: blog
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: blog-old
    labels:
      app: blog
  spec:
    containers:
    - name: blog
      image: example.test/blog:1
      ports:
      - name: web
        containerPort: 8080
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: blog-new
    labels:
      app: blog
  spec:
    containers:
    - name: blog
      image: example.test/blog:1
      ports:
      - name: web
        containerPort: 9090
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: blog-next
    labels:
      app: blog
  spec:
    containers:
    - name: blog
      image: example.test/blog:1
      ports:
      - name: www
        containerPort: 9090
steps:
- text: The Service sends all requests to port 8080, where `blog-new` does not listen. Make it target the port named `web`.
  goal: {subsets: 2, ports: [8080, 9090], includes: [blog-old, blog-new]}
  hints:
  - "Change `targetPort: 8080` to `targetPort: web`."
  solution:
  - {replace: "targetPort: 8080", with: "targetPort: web"}
  wrong:
  - [{replace: 'targetPort: 8080', with: 'targetPort: 9090'}]
  - [{replace: 'targetPort: 8080', with: 'targetPort: www'}]
  done: The Endpoints now have two subsets, because the pods have different port numbers.
- text: "`blog-next` is no longer in the Endpoints. Find out why, and bring it back."
  goal: {ready: 3, subsets: 2, ports: [8080, 9090], includes: [blog-next]}
  hints:
  - A pod that lacks the named port is left out. What does `blog-next` call its port?
  - "Change `name: www` to `name: web`."
  solution:
  - {replace: "name: www", with: "name: web"}
  wrong:
  - [{replace: 'targetPort: web', with: 'targetPort: www'}]
  - [{replace: 'targetPort: web', with: 'targetPort: 9090'}]
  done: |
    It joined the subset of `blog-new`, which has the same port. A real cluster refuses to change the ports of a running
    pod. There you would delete the pod and create it again.
