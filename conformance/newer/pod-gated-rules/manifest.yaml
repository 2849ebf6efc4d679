# Slips in fields that 1.34 drops unchecked, and that later releases validate.
apiVersion: v1
kind: Pod
metadata: {name: override-case}
spec:
  containers:
  - name: c
    image: "a:1"
  hostnameOverride: Web_1
---
apiVersion: v1
kind: Pod
metadata: {name: override-long}
spec:
  containers:
  - name: c
    image: "a:1"
  hostnameOverride: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
---
apiVersion: v1
kind: Pod
metadata: {name: override-host}
spec:
  containers:
  - name: c
    image: "a:1"
  hostnameOverride: web
  hostNetwork: true
---
apiVersion: v1
kind: Pod
metadata: {name: override-fqdn}
spec:
  containers:
  - name: c
    image: "a:1"
  hostnameOverride: web
  setHostnameAsFQDN: true
---
apiVersion: v1
kind: Pod
metadata: {name: policy-word}
spec:
  containers:
  - name: c
    image: "a:1"
    restartPolicy: Sometimes
---
apiVersion: v1
kind: Pod
metadata: {name: rules-alone}
spec:
  containers:
  - name: c
    image: "a:1"
    restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [1]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: rule-action}
spec:
  containers:
  - name: c
    image: "a:1"
    restartPolicy: Never
    restartPolicyRules: [{action: Stop, exitCodes: {operator: In, values: [1]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: rule-operator}
spec:
  containers:
  - name: c
    image: "a:1"
    restartPolicy: Never
    restartPolicyRules: [{action: Restart, exitCodes: {operator: Is, values: [1]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: rule-codes}
spec:
  containers:
  - name: c
    image: "a:1"
    restartPolicy: Never
    restartPolicyRules: [{action: Restart}]
---
apiVersion: v1
kind: Pod
metadata: {name: rule-sound}
spec:
  containers:
  - name: c
    image: "a:1"
    restartPolicy: Never
    restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [1]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: file-no-key}
spec:
  containers:
  - name: c
    image: "a:1"
    env: [{name: A, valueFrom: {fileKeyRef: {volumeName: v, path: a.env}}}]
  volumes: [{name: v, emptyDir: {}}]
---
apiVersion: v1
kind: Pod
metadata: {name: file-no-volume}
spec:
  containers:
  - name: c
    image: "a:1"
    env: [{name: A, valueFrom: {fileKeyRef: {volumeName: w, path: a.env, key: A}}}]
  volumes: [{name: v, emptyDir: {}}]
---
apiVersion: v1
kind: Pod
metadata: {name: file-other-volume}
spec:
  containers:
  - name: c
    image: "a:1"
    env: [{name: A, valueFrom: {fileKeyRef: {volumeName: v, path: a.env, key: A}}}]
  volumes: [{name: v, configMap: {name: a}}]
---
apiVersion: v1
kind: Pod
metadata: {name: file-parent}
spec:
  containers:
  - name: c
    image: "a:1"
    env: [{name: A, valueFrom: {fileKeyRef: {volumeName: v, path: ../a.env, key: A}}}]
  volumes: [{name: v, emptyDir: {}}]
---
apiVersion: v1
kind: Pod
metadata: {name: image-empty}
spec:
  containers:
  - name: c
    image: "a:1"
  volumes: [{name: v, image: {}}]
---
apiVersion: v1
kind: Pod
metadata: {name: image-policy}
spec:
  containers:
  - name: c
    image: "a:1"
  volumes: [{name: v, image: {reference: "a:1", pullPolicy: always}}]
