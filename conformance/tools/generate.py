#!/usr/bin/env python3
"""Write seeded random clusters as cases to record. Needs PyYAML.

usage: generate.py FOLDER FIRST_SEED LAST_SEED [1.23]

With 1.23, fields that this release lacks are left out: its kubectl stops at the first one.
"""

from __future__ import annotations

import random
import sys
from pathlib import Path
from typing import Any

import yaml
from cluster import Json

APPS = ["web", "api", "db"]
NAMESPACES = ["default", "default", "default", "shop"]
PORT_NAMES = ["http", "admin", "dns"]
PROTOCOLS = ["TCP", "TCP", "TCP", "UDP", "SCTP"]
WORKLOADS = ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController", "Job"]
# Values on either side of a validation rule, by kind and path.
ODDITIES: dict[str, list[tuple[str, list[Any]]]] = {
    "Service": [
        ("spec.clusterIP", ["None", "", "none", "10.96.3.3", "10.0.0.7", "fd00:10:96::33"]),
        ("spec.clusterIPs", [["None"], ["10.96.3.4"], []]),
        ("spec.ipFamilies", [["IPv6", "IPv4"], ["IPv4", "IPv4"], ["ipv4"], []]),
        ("spec.ipFamilyPolicy", ["SingleStack", "DualStack", "RequireDualStack"]),
        ("spec.externalTrafficPolicy", ["Local", "Cluster", "local"]),
        ("spec.internalTrafficPolicy", ["Local", "Node"]),
        ("spec.externalIPs", [["192.0.2.9"], ["127.0.0.1"], ["host"]]),
        ("spec.externalName", ["db.example.test.", "Not_A_Name"]),
        ("spec.sessionAffinity", ["ClientIP", "Cookie"]),
        ("spec.sessionAffinityConfig", [{"clientIP": {"timeoutSeconds": 0}}, {"clientIP": {"timeoutSeconds": 9}}]),
        ("spec.healthCheckNodePort", [31000]),
        ("spec.loadBalancerSourceRanges", [["192.0.2.0/24"], ["192.0.2.0"]]),
        ("spec.loadBalancerClass", ["example.test/lb"]),
        ("spec.allocateLoadBalancerNodePorts", [False]),
        ("spec.trafficDistribution", ["PreferFar"]),
        ("spec.selector", [{}, {"a/b/c": "x"}, {"app": ""}]),
        ("spec.ports.0.nodePort", [30001, 0]),
        ("spec.ports.0.targetPort", ["", "8080", "a--b", 0, -1]),
        ("spec.ports.0.appProtocol", ["kubernetes.io/h2c", "a b"]),
        ("spec.ports.0.name", ["HTTP", "8080", "a_b"]),
        ("metadata.annotations", [{"a b": "c"}, {"Example.test/Key": "v"}]),
    ],
    "Pod": [
        ("spec.hostname", ["Upper", "a.b"]),
        ("spec.subdomain", ["a.b"]),
        ("spec.restartPolicy", ["always"]),
        ("spec.containers.0.name", ["Main", ""]),
        ("spec.containers.0.image", [" padded"]),
        ("spec.containers.0.readinessProbe", [{}, {"tcpSocket": {"port": 0}}, {"tcpSocket": {"port": "http"}}]),
        ("spec.containers.0.livenessProbe", [{"tcpSocket": {"port": 1}, "successThreshold": 2}]),
        ("spec.containers.0.ports", [[{"containerPort": 1, "name": "a"}, {"containerPort": 2, "name": "a"}]]),
        ("spec.readinessGates", [[{"conditionType": "a b"}], [{"conditionType": "example.test/ok"}]]),
    ],
    "Endpoints": [
        ("subsets.0.addresses", [[{"ip": "224.0.0.5"}], [{"ip": "2001:DB8::1"}], [{"ip": "::ffff:192.0.2.1"}]]),
        ("subsets.0.ports", [[], [{"port": 0}], [{"name": "a", "port": 1}, {"name": "a", "port": 2}]]),
        ("metadata.labels", [{"endpointslice.kubernetes.io/skip-mirror": "false"}]),
        ("metadata.annotations", [{"control-plane.alpha.kubernetes.io/leader": "x"}]),
    ],
    "EndpointSlice": [
        ("addressType", ["IPv6", "FQDN", "IP"]),
        ("endpoints.0.addresses", [[], ["127.0.0.1"], ["192.0.2.7", "192.0.2.8"]]),
        ("ports", [[{}], [{"port": 1}, {"port": 2}], [{"port": 70000}]]),
    ],
}


class Generator(random.Random):
    """One cluster a seed."""

    def maybe(self, chance: float, **fields: Any) -> Json:
        return fields if self.random() < chance else {}

    def resource(self, version: str, kind: str, name: str, meta: Json, **body: Any) -> Json:
        namespace = {} if kind == "Node" else {"namespace": self.choice(NAMESPACES)}
        item = {"apiVersion": version, "kind": kind, "metadata": {"name": name, **namespace, **meta}, **body}
        if kind in ODDITIES and self.random() < 0.25:
            path, values = self.choice(ODDITIES[kind])
            *parents, last = path.split(".")
            place: Any = item
            for step in parents:
                place = place[int(step)] if step.isdigit() else place.get(step) or [{}]
            place[last] = self.choice(values)
        return item

    def labels(self) -> Json:
        return {"app": self.choice(APPS[:2]), **self.maybe(0.3, tier=self.choice(["a", "b"]))}

    def node(self, number: int, zoned: bool) -> Json:
        labels = {"kubernetes.io/os": self.choice(["linux"] * 5 + ["windows"])}
        if zoned and self.random() < 0.95:
            labels["topology.kubernetes.io/zone"] = f"zone-{number % 3}"
        taints = self.maybe(0.15, taints=[{"key": "kept", "effect": self.choice(["NoSchedule", "PreferNoSchedule"])}])
        status = {
            "allocatable": {"cpu": self.choice(["4", "4", "4", "3500m", "8"])},
            "conditions": [{"type": "Ready", "status": self.choice(["True"] * 9 + ["False"])}],
        }
        return self.resource("v1", "Node", f"node-{number}", {"labels": labels}, spec=taints, status=status)

    def container(self, name: str) -> Json:
        ports = [
            {"name": port, "containerPort": self.choice([8080, 8081, 9090]), "protocol": self.choice(PROTOCOLS)}
            for port in self.sample(PORT_NAMES, self.randint(0, 3))
        ]
        return {"name": name, "image": "example.test/app:1", "ports": ports}

    def pod_spec(self) -> Json:
        sidecar = {**self.container("side"), **self.maybe(0.6, restartPolicy="Always")}
        return {
            "containers": [self.container(name) for name in ["main", "extra"][: self.choice([1, 1, 2])]],
            **self.maybe(0.12, initContainers=[sidecar]),
            **self.maybe(0.3, hostname=self.choice(["one", "two"])),
            **self.maybe(0.4, subdomain=self.choice(APPS)),
        }

    def pod(self, number: int, nodes: list[str]) -> Json:
        v4, v6 = f"10.244.{self.randint(1, 2)}.{number + 2}", f"fd00:10:244:1::{number + 2:x}"
        ips = self.choice([[v4], [v4], [v4, v6], [v4, v6], [v6, v4], [v6], []])
        status = {
            "phase": self.choice(["Running"] * 12 + ["Pending", "Succeeded", "Failed", "Unknown"]),
            "conditions": [{"type": "Ready", "status": self.choice(["True"] * 4 + ["False"])}],
            **({"podIP": ips[0], "podIPs": [{"ip": ip} for ip in ips]} if ips else {}),
        }
        # No real pod has an address but no node.
        spec = {**self.pod_spec(), **self.maybe(1 if ips else 0.5, nodeName=self.choice(nodes))}
        spec |= self.maybe(0.3, restartPolicy=self.choice(["Never", "OnFailure"]))
        meta = {"labels": self.labels(), **self.maybe(0.12, deletionTimestamp="2030-01-01T00:00:00Z")}
        return self.resource("v1", "Pod", f"pod-{number}", meta, spec=spec, status=status)

    def workload(self, number: int) -> Json:
        kind, own = self.choice(WORKLOADS), {"owner": f"w{number}"}
        template: Json = {"metadata": {"labels": self.labels() | own}, "spec": self.pod_spec()}
        spec: Json = {"template": template, "selector": {"matchLabels": own}, "replicas": self.randint(0, 3)}
        version = {"Job": "batch/v1", "ReplicationController": "v1"}.get(kind, "apps/v1")
        if kind == "ReplicationController":
            spec["selector"] = own
        elif kind == "StatefulSet":
            spec |= self.maybe(0.8, serviceName=self.choice(APPS)) | self.maybe(0.2, ordinals={"start": 4})
        elif kind == "DaemonSet":
            del spec["replicas"]
            template["spec"] |= self.maybe(0.4, nodeSelector={"kubernetes.io/os": "linux"})
            template["spec"] |= self.maybe(0.3, tolerations=[{"operator": "Exists"}])
        elif kind == "Job":
            template["spec"]["restartPolicy"] = "Never"
            spec = {"template": template, "parallelism": self.randint(1, 3), **self.maybe(0.2, suspend=True)}
            spec |= self.maybe(0.6, completions=2, completionMode=self.choice(["Indexed", "NonIndexed"]))
        return self.resource(version, kind, f"work-{number}", {}, spec=spec)

    def service(self, name: str) -> Json:
        ports = [
            {"name": port, "port": 80 + index, "protocol": self.choice(PROTOCOLS)}
            | self.maybe(0.8, targetPort=self.choice([8080, 9090, *PORT_NAMES]))
            | self.maybe(0.15, appProtocol="http")
            for index, port in enumerate(self.sample(PORT_NAMES, self.randint(1, 3)))
        ]
        forms: list[Json] = [{}, {}, {}, {"clusterIP": "None"}, {"type": "NodePort"}, {"type": "LoadBalancer"}]
        spec = {"ports": ports, **self.choice(forms), **self.maybe(0.8, selector=self.labels())}
        spec |= self.maybe(0.05, type="ExternalName", externalName="db.example.test")
        spec |= self.maybe(0.2, publishNotReadyAddresses=True)
        spec |= self.maybe(0.25, ipFamilyPolicy=self.choice(["PreferDualStack", "RequireDualStack"]))
        spec |= self.maybe(0.15, ipFamilies=["IPv6"])
        spec |= self.maybe(0.2, trafficDistribution=self.choice(["PreferClose", "PreferSameZone", "PreferSameNode"]))
        key = self.choice(["service.kubernetes.io/topology-mode", "service.kubernetes.io/topology-aware-hints"])
        meta = self.maybe(0.3, annotations={key: self.choice(["Auto", "Auto", "auto", "Disabled"])})
        return self.resource("v1", "Service", name, meta | self.maybe(0.3, labels=self.labels()), spec=spec)

    def addresses(self) -> list[Json]:
        ips = self.choices(["192.0.2.1", "192.0.2.2", "192.0.2.10", "2001:db8::1"], k=self.randint(1, 3))
        return [{"ip": ip, **self.maybe(0.2, hostname="h"), **self.maybe(0.2, nodeName="node-0")} for ip in ips]

    def manual_ports(self) -> list[Json]:
        return [{"name": name, "port": self.choice([88, 99])} for name in self.sample(PORT_NAMES, self.randint(1, 2))]

    def endpoints(self, name: str) -> Json:
        subsets = [
            {"addresses": self.addresses(), "ports": self.manual_ports()}
            | self.maybe(0.3, notReadyAddresses=self.addresses())
            for _ in range(self.randint(1, 3))
        ]
        meta = self.maybe(0.3, labels=self.labels()) | self.maybe(0.2, annotations={"note": "kept"})
        return self.resource("v1", "Endpoints", name, meta, subsets=subsets)

    def slice(self, name: str) -> Json:
        endpoints = [{"addresses": ["192.0.2.5"], **self.maybe(0.5, conditions={"ready": self.random() < 0.5})}]
        meta = {"labels": {"kubernetes.io/service-name": name}}
        body = {"addressType": "IPv4", "endpoints": endpoints, "ports": self.manual_ports()}
        return self.resource("discovery.k8s.io/v1", "EndpointSlice", f"{name}-1", meta, **body)

    def cluster(self) -> list[Json]:
        # The node of a workload's pod is chance, so zones and workloads never meet.
        zoned = self.random() < 0.5
        nodes = [self.node(number, zoned) for number in range(self.randint(2, 4))]
        names = [node["metadata"]["name"] for node in nodes]
        items = [
            *nodes,
            *(self.endpoints(name) for name in APPS if self.random() < 0.3),
            *(self.service(name) for name in [*APPS, "more", "other"]),
            *(self.slice(name) for name in APPS if self.random() < 0.12),
            *(self.pod(number, names) for number in range(self.randint(4, 24 if zoned else 10))),
            *(self.workload(number) for number in range(0 if zoned else self.randint(1, 3))),
        ]
        return [without_chance(item, items, zoned) for item in items]


def without_chance(item: Json, items: list[Json], zoned: bool) -> Json:
    """Leave out what compare.py cannot judge."""
    spec, meta = item.get("spec", {}), item["metadata"]
    services = (other for other in items if other["kind"] == "Service" and other["metadata"]["name"] == meta["name"])
    if item["kind"] == "Endpoints" and any(service["spec"].get("selector") for service in services):
        meta.pop("annotations", None)  # They stay on the object, but are in no dump of Services and pods.
    if spec.get("trafficDistribution") == "PreferSameNode" and not zoned:
        spec["trafficDistribution"] = "PreferClose"  # The hint would name a node that chance picked.
    if spec.get("type") == "ExternalName" and meta["name"] != "web":
        spec.pop("selector", None)  # The transcript of the first few Services would hold an error.
    return item


def without_new_fields(value: Any) -> Any:
    if isinstance(value, list):
        return [without_new_fields(item) for item in value]
    if not isinstance(value, dict):
        return value
    new = ["trafficDistribution", "ordinals", *(["restartPolicy"] if "image" in value else [])]
    return {key: without_new_fields(item) for key, item in value.items() if key not in new}


def main(folder: str, first: str, last: str, release: str = "1.34") -> None:
    for seed in range(int(first), int(last) + 1):
        case = Path(folder) / f"generated-{seed:03}"
        case.mkdir(parents=True, exist_ok=True)
        items = Generator(seed).cluster()
        items = without_new_fields(items) if release == "1.23" else items
        (case / "manifest.yaml").write_text(yaml.safe_dump_all(items, sort_keys=False))


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    main(*sys.argv[1:])
