format: 3
title: A Service's names
text: |
  Clients know a Service by its name. Its full name in the cluster's DNS is `NAME.NAMESPACE.svc.cluster.local`. A
  **namespace** is a named group of objects.
  
  A pod may leave out the end of that name. With only `NAME`, it finds a Service in its own namespace.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: db
  spec:
    clusterIP: 10.96.0.50
    selector:
      app: db
    ports:
    - name: sql
      port: 5432
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
  spec:
    serviceName: db
    replicas: 2
    selector:
      matchLabels:
        app: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - name: db
          image: example.test/db:1
          ports:
          - containerPort: 5432
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cart
    namespace: shop
  spec:
    containers:
    - name: cart
      image: example.test/cart:1
steps:
- text: The pod `cart` is in the namespace `shop`. `kubectl exec -n shop cart -- nslookup db` finds nothing. Which name would work?
  goal:
    answers:
    - db.default
    - db.default.svc
    - db.default.svc.cluster.local
    - db.default.svc.cluster.local.
  hints:
  - The Service names no namespace, so it is in `default`. The pod looked for it in `shop`.
  - Add the namespace after a dot. The name is `db.default`.
  solution: [answer: db.default]
  wrong:
  - [{answer: db.shop}]
  - [{answer: default.db}]
  done: That name has one address, the cluster IP. It stays the same whatever happens to the pods.
- text: A database client must choose one server. Edit the Service, so that `db.default` gives the address of each pod.
  goal:
    ready: 2
    names:
    - {name: db.default, namespace: shop, records: 2, otherwise: "`db.default` does not give two addresses yet."}
    - {name: db-0.db.default, namespace: shop, otherwise: The pods have no names of their own yet.}
  hints:
  - A **headless** Service has no cluster IP, so its name leads straight to the pods.
  - "Change `clusterIP: 10.96.0.50` to `clusterIP: None`."
  solution:
  - {replace: "clusterIP: 10.96.0.50", with: "clusterIP: None"}
  wrong:
  - [{replace: "  clusterIP: 10.96.0.50\n", with: ""}]
  done: |
    The Service is now headless. Each pod has a name too, such as `db-0.db.default`. A real cluster refuses to change
    `clusterIP`, so there you would delete the Service and create it again.
- text: Run `kubectl delete pod db-1`. Then look the name up with `kubectl exec -n shop cart -- nslookup db.default`.
  goal:
    ran: kubectl exec cart -- nslookup db.default
    includes: [db-0]
    names:
    - {name: db.default, namespace: shop, records: 1, otherwise: "`db.default` must give only the address of `db-0`."}
  solution: [run: kubectl delete pod db-1, run: kubectl exec -n shop cart -- nslookup db.default]
  wrong:
  - [{run: kubectl delete pod db-0}, {run: kubectl exec -n shop cart -- nslookup db.default}]
  - [{run: kubectl delete pod -l app=db}, {run: kubectl exec -n shop cart -- nslookup db.default}]
  - [{run: kubectl delete pod db-1 --grace-period 1}]
  done: DNS gives only the pods that are ready. A client that remembers an old answer may still call the deleted pod.
- text: |
    The program in `cart` can only call `db`. Add a Service `db` of type `ExternalName` in the namespace `shop`, as another
    name for `db.default.svc.cluster.local`.
  goal:
    names:
    - name: db
      namespace: shop
      type: CNAME
      includes: [db.default.svc.cluster.local]
      otherwise: In `shop`, the name `db` does not lead to `db.default.svc.cluster.local` yet.
    - name: db
      namespace: shop
      otherwise: In `shop`, the name `db` does not lead to `db.default.svc.cluster.local` yet.
  hints:
  - Write it at the end, after a `---` line. It needs no selector and no ports.
  - "Its `metadata` has `name: db` and `namespace: shop`. Its `spec` has `type: ExternalName` and `externalName: db.default.svc.cluster.local`."
  solution:
  - append: |
      apiVersion: v1
      kind: Service
      metadata:
        name: db
        namespace: shop
      spec:
        type: ExternalName
        externalName: db.default.svc.cluster.local
  wrong:
  - [{append: '{apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop}, spec: {type: ExternalName, externalName: db.default}}'}]
  - [{append: '{apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop}, spec: {selector: {app: db}, ports: [{port: 5432}]}}'}]
  done: An ExternalName Service is a DNS record and nothing more. It has no cluster IP and no endpoints.
