apiVersion: v1
kind: Pod
metadata:
  name: client
  labels:
    role: client
spec:
  containers:
  - name: main
    image: example.test/client:1
---
apiVersion: v1
kind: Pod
metadata:
  name: stranger
  labels:
    role: stranger
spec:
  containers:
  - name: main
    image: example.test/client:1
