format: 2
title: A Service's names
text: |
  Clients know a Service by its name. The cluster's DNS has a record for each:
  `NAME.NAMESPACE.svc.cluster.local`.

  A pod completes a shorter name with its own namespace first. Ask from the pod `cart`, in the **Console**:
  `kubectl exec -n shop cart -- nslookup NAME`.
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
- text: The pod `cart` asks for `db`, and gets no address. What is the Service's name from there?
  goal:
    answers:
    - db.default
    - db.default.svc
    - db.default.svc.cluster.local
    - db.default.svc.cluster.local.
  hints:
  - The Service is in the namespace `default`, and the pod in `shop`. Which one does `db` get completed with?
  solution: [answer: db.default]
  done: That name has one address, the cluster IP. It says nothing of the pods, and stays the same when none is ready.
- text: A database client has to tell the servers apart. Make `db.default` give the address of each pod.
  goal:
    ready: 2
    names:
    - {name: db.default, namespace: shop, records: 2}
    - {name: db-0.db.default, namespace: shop}
  hints:
  - A **headless** Service has no cluster IP, and its name leads to the endpoints.
  - Set `clusterIP` to `None`.
  solution:
  - {replace: "clusterIP: 10.96.0.50", with: "clusterIP: None"}
  done: |
    Each pod of the StatefulSet has a name too, such as `db-0.db.default`. In a real cluster you would delete the Service
    and make it again, since its `clusterIP` cannot change.
- text: Delete the pod `db-1`, and look `db.default` up again.
  goal:
    includes: [db-0]
    names:
    - {name: db.default, namespace: shop, records: 1}
  hints:
  - Select `db-1` in the **Cluster** pane, and press **Delete pod**.
  solution: [run: kubectl delete pod db-1]
  done: The records follow the ready endpoints. A client that keeps an old answer does not.
- text: |
    `cart` has the name `db` built in, and must stay in `shop`. Add a Service there that makes `db` an alias of
    `db.default.svc.cluster.local`.
  goal:
    names:
    - {name: db, namespace: shop, type: CNAME, includes: [db.default.svc.cluster.local]}
    - {name: db, namespace: shop}
  hints:
  - "It needs `type: ExternalName` and an `externalName`, and no selector. Start it with a `---` line."
  - The target is not completed with anything, so write it in full.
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
  done: An ExternalName Service is a DNS record and nothing more. It has no cluster IP and no endpoints.
