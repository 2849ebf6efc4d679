# ingress-nginx, laid out as minikube's add-on lays it out, with only the fields that bear on requests.
- {apiVersion: v1, kind: Namespace, metadata: {name: ingress-nginx}}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    name: nginx
    annotations: {ingressclass.kubernetes.io/is-default-class: "true"}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Service
  metadata:
    name: ingress-nginx-controller
    namespace: ingress-nginx
    labels: &labels
      app.kubernetes.io/component: controller
      app.kubernetes.io/instance: ingress-nginx
      app.kubernetes.io/name: ingress-nginx
  spec:
    type: SERVICE_TYPE
    selector: *labels
    ports:
    - {name: http, port: 80, targetPort: http}
    - {name: https, port: 443, targetPort: https}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ingress-nginx-controller, namespace: ingress-nginx, labels: *labels}
  spec:
    selector: {matchLabels: *labels}
    template:
      metadata: {labels: *labels}
      spec:
        nodeName: FIRST_NODE
        containers:
        - name: controller
          image: registry.k8s.io/ingress-nginx/controller
          ports:
          - {name: http, containerPort: 80, hostPort: 80}
          - {name: https, containerPort: 443, hostPort: 443}
