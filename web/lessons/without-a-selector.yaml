format: 2
title: A Service without a selector
text: |
  A Service can stand for something outside the cluster, such as a database. Leave the selector out, and no
  controller writes its Endpoints: you do.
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
- text: The Endpoints are written, but Service `db` has none. Tie the two together.
  service: db
  goal: {includes: [192.0.2.10]}
  hints:
  - The name is the only link between a Service and its Endpoints.
  solution:
  - {replace: "name: database", with: "name: db"}
  done: The same name, in the same namespace, is all that it takes.
- text: Open the **Request** tab. The connection is still refused, though the database does listen on 6432. Mend that.
  service: db
  goal: {reachable: true, ports: [6432]}
  hints:
  - Ports are paired by name, not by number.
  solution:
  - {replace: "name: pg", with: "name: sql"}
  done: The Service's port now leads to port 6432 of the database.
- text: Add a second database server, at `192.0.2.11` and on the same port.
  service: db
  goal: {includes: [192.0.2.10, 192.0.2.11], reachable: true, slices: 1}
  hints:
  - Add another `ip` under `addresses`.
  solution:
  - {replace: "  - ip: 192.0.2.10\n", with: "  - ip: 192.0.2.10\n  - ip: 192.0.2.11\n"}
  done: Nothing probes these addresses. If a server goes down, it gets traffic until you remove it.
