"""Play a case's steps.txt on a real control plane. README.md describes the steps."""

from __future__ import annotations

import time
from collections.abc import Callable

from cluster import Cluster, Json

PODS = "/api/v1/namespaces/default/pods"


def find_pod(cluster: Cluster, pattern: str) -> str:
    """A name as it stands, or for `web-*` the first such pod that its workload still counts."""
    if not pattern.endswith("*"):
        return pattern
    metas = (pod["metadata"] for pod in cluster.items(PODS))
    live = (meta["name"] for meta in metas if meta.get("ownerReferences") and "deletionTimestamp" not in meta)
    return min(str(name) for name in live if str(name).startswith(pattern[:-1]))


def set_ready(cluster: Cluster, name: str, ready: bool, **status: object) -> None:
    conditions = [{"type": "Ready", "status": str(ready)}]
    cluster.call("PATCH", f"{PODS}/{name}/status", {"status": {"conditions": conditions, **status}})


class Kubelet:
    """Stands in for scheduler and kubelet, one stage of a pod's life at a time."""

    def __init__(self, cluster: Cluster, node: str, pinned_node: Callable[[Json], str | None]) -> None:
        self.cluster, self.node, self.pinned_node = cluster, node, pinned_node
        self.starting: list[str] = []
        self.count = 0

    def start(self) -> None:
        for pod in self.cluster.items(PODS):
            if "podIP" not in pod["status"]:
                name, self.count = pod["metadata"]["name"], self.count + 1
                binding = {"metadata": {"name": name}, "target": {"name": self.pinned_node(pod) or self.node}}
                self.cluster.call("POST", f"{PODS}/{name}/binding", binding)
                ips = [{"ip": f"10.244.200.{self.count}"}, {"ip": f"fd00:10:244:200::{self.count:x}"}]
                set_ready(self.cluster, name, False, phase="Running", podIP=ips[0]["ip"], podIPs=ips)
                self.starting.append(name)

    def ready(self) -> None:
        while self.starting:
            set_ready(self.cluster, self.starting.pop(), True)

    def stop(self) -> None:
        for pod in self.cluster.items(PODS):
            if "deletionTimestamp" in pod["metadata"]:
                self.cluster.call("DELETE", f"{PODS}/{pod['metadata']['name']}", {"gracePeriodSeconds": 0})

    def play(self, step: str) -> None:
        verb, *words = (find_pod(self.cluster, word) for word in step.split())
        if verb == "kubectl":
            result = self.cluster.kubectl(*words, *(["--wait=false"] if words[0] == "delete" else []))
            if result.returncode:
                raise RuntimeError(f"{step}: {result.stderr}")
        elif verb in ("fail", "pass"):
            set_ready(self.cluster, words[0], verb == "pass")
        else:
            {"start": self.start, "ready": self.ready, "stop": self.stop}[verb]()
        time.sleep(2.5)  # The slice controller batches for one second.
