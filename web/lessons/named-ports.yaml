format: 2
title: Named ports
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
- text: The Service sends everyone to 8080, where `blog-new` does not listen. Make it target the port named `web`.
  goal: {subsets: 2, ports: [8080, 9090], includes: [blog-old, blog-new]}
  hints:
  - Write the name in place of the number after `targetPort`.
  solution:
  - {replace: "targetPort: 8080", with: "targetPort: web"}
  done: A subset has one list of ports, so pods that differ in their numbers need a subset each.
- text: "`blog-next` has dropped out of the Endpoints. Find out why, and bring it back."
  goal: {ready: 3, subsets: 2, ports: [8080, 9090], includes: [blog-next]}
  hints:
  - A pod that lacks the named port is left out. What does `blog-next` call its port?
  solution:
  - {replace: "name: www", with: "name: web"}
  done: It joined the subset of `blog-new`, since their ports are the same.
