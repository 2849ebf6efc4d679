format: 3
title: A Service without a selector
text: |
  A Service can stand for something outside the cluster, such as a database. If it has no selector, Kubernetes
  does not write its Endpoints. You write them yourself.
kubernetes: "1.37"
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: db
  spec:
    ports:
    - name: sql
      port: 5432
  ---
  apiVersion: v1
  kind: Endpoints
  metadata:
    name: database
  subsets:
  - addresses:
    - ip: 192.0.2.10
    ports:
    - name: pg
      port: 6432
steps:
- text: The manifests have an Endpoints object, but the Service `db` does not use it. Fix that.
  service: db
  goal: {includes: [192.0.2.10]}
  hints:
  - The name is the only link between a Service and its Endpoints.
  - "Change `name: database` to `name: db`."
  solution:
  - {replace: "name: database", with: "name: db"}
  wrong:
  - [{replace: "name: database", with: "name: db\n  namespace: data"}]
  - [{replace: 'name: pg', with: 'name: sql'}]
  done: Endpoints belong to the Service with the same name in the same namespace.
- text: Open the **Request** tab. The connection is still refused, though the database does listen on 6432. Fix that.
  service: db
  goal: {reachable: true, ports: [6432]}
  hints:
  - Ports are paired by name, not by number.
  - "Change `name: pg` to `name: sql`."
  solution:
  - {replace: "name: pg", with: "name: sql"}
  wrong:
  - [{replace: 'port: 6432', with: 'port: 5432'}]
  - [{replace: "name: pg\n    port: 6432", with: "name: sql\n    port: 5432"}]
  done: The Service's port now leads to port 6432 of the database.
- text: Add a second database server, at `192.0.2.11` and on the same port.
  service: db
  goal: {includes: [192.0.2.10, 192.0.2.11], reachable: true, slices: 1}
  hints:
  - "Add the line `- ip: 192.0.2.11` under the first address."
  solution:
  - {replace: "  - ip: 192.0.2.10\n", with: "  - ip: 192.0.2.10\n  - ip: 192.0.2.11\n"}
  wrong:
  - [{replace: 192.0.2.10, with: 192.0.2.11}]
  - [{replace: "subsets:\n", with: "subsets:\n- addresses: [{ip: 192.0.2.11}]\n  ports: [{name: pg, port: 6432}]\n"}]
  done: Nothing probes these addresses. If a server goes down, it gets traffic until you remove it.
