format: 3
title: One entrance for many Services
text: |
  A load balancer for each Service costs money. For HTTP, one entrance can serve many Services. An **Ingress** lists rules
  that say which path leads to which Service.
kubernetes: "1.37"
manifests: |
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
  spec:
    rules:
    - http:
        paths:
        - path: /cart
          pathType: Prefix
          backend:
            service:
              name: cart
              port:
                number: 80
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: cart
  spec:
    selector:
      app: cart
    ports:
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cart
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: cart
    template:
      metadata:
        labels:
          app: cart
      spec:
        containers:
        - name: cart
          image: example.test/cart:1
          ports:
          - containerPort: 8080
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: pay
  spec:
    selector:
      app: pay
    ports:
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: pay
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: pay
    template:
      metadata:
        labels:
          app: pay
      spec:
        containers:
        - name: pay
          image: example.test/pay:1
          ports:
          - containerPort: 8080
steps:
- text: An Ingress is only rules. An Ingress controller must follow them. Start one with `minikube addons enable ingress`.
  goal:
    fields:
    - {of: ingress/shop, path: ".status.loadBalancer.ingress[*].ip", not: "", otherwise: No controller serves the Ingress yet.}
  solution: [run: minikube addons enable ingress]
  wrong: [[run: minikube tunnel]]
  done: The controller runs as a pod, and takes requests on port 80 of `localhost`.
- text: Run `curl localhost/cart`, and then `curl localhost/pay`. Which status number does the second one get?
  goal: {answers: ["404", 404 Not Found]}
  hints:
  - The number is in the title of the page that comes back. It is `404`.
  solution: [run: curl localhost/cart, run: curl localhost/pay, answer: "404"]
  wrong: [[answer: "200"], [answer: "503"]]
  done: The controller answers 404 itself when no rule has the path.
- text: In the manifests, add a second path to the Ingress, so that `/pay` leads to the Service `pay`.
  service: pay
  goal:
    requests:
    - {to: "http://localhost/pay", from: outside, otherwise: A request for `/pay` does not reach a pod yet.}
    - {to: "http://localhost/cart", from: outside, otherwise: "`/cart` must keep working."}
    fields:
    - {of: ingress/shop, path: '.spec.rules[*].http.paths[?(@.path=="/pay")].backend.service.name', is: pay, otherwise: "`/pay` must lead to the Service `pay`."}
  hints:
  - "Copy the seven lines from `- path: /cart` to `number: 80`, and paste them right below."
  - In the copy, change `/cart` to `/pay`, and the name `cart` to `pay`. The number stays 80, which is the Service's port.
  solution:
  - replace: "              number: 80\n"
    with: |2
                    number: 80
            - path: /pay
              pathType: Prefix
              backend:
                service:
                  name: pay
                  port:
                    number: 80
  wrong:
  - [{replace: "path: /cart", with: "path: /pay"}]
  - [{replace: "path: /cart", with: "path: /"}]
  done: One address now leads to two Services. A rule can also name a `host`, so that one entrance serves many sites.
