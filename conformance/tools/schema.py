#!/usr/bin/env python3
"""Print the core's table of field names and types, from two real API servers' OpenAPI.

usage: schema.py BIN_1.34 BIN_1.23 > crates/core/src/api/schema.txt
"""

from __future__ import annotations

import sys
from pathlib import Path

from cluster import Cluster, Json

ROOTS = [
    "core.v1.Service", "core.v1.Endpoints", "core.v1.Pod", "core.v1.Node", "core.v1.ReplicationController",
    "apps.v1.Deployment", "apps.v1.StatefulSet", "apps.v1.DaemonSet", "apps.v1.ReplicaSet", "batch.v1.Job",
    "discovery.v1.EndpointSlice", "core.v1.Namespace", "networking.v1.NetworkPolicy",
    "networking.v1.Ingress", "networking.v1.IngressClass",
]  # fmt: skip
# Creating an object drops its `status`, so of that only the types that bear on endpoints are checked.
STATUS_TYPES = {
    "ServiceStatus", "LoadBalancerStatus", "LoadBalancerIngress", "PodStatus", "PodCondition", "PodIP",
    "ContainerStatus", "ContainerState",
}  # fmt: skip
SCALARS = {"string": "", "integer": "#", "boolean": "!"}
NAMED_SCALARS = {"IntOrString": "~", "Quantity": "$", "Time": "@", "FieldsV1": "?"}
HEADER = """\
# Written by conformance/tools/schema.py. A line is a type and its fields.
# A bare field is a string; # 32-bit integer, ## 64-bit integer, ! boolean, ~ integer or string, $ quantity, @ time,
# {} map of strings, {$} map of quantities, [T] list, ? unchecked.
# A leading + marks a field that Kubernetes 1.23 does not know."""


def short(name: str) -> str:
    return "SliceEndpointPort" if name.endswith("discovery.v1.EndpointPort") else name.rsplit(".", 1)[1]


def shape(field: Json, queue: list[str], is_status: bool) -> str:
    if reference := field.get("$ref", "").removeprefix("#/definitions/"):
        name = short(reference)
        if is_status and name not in STATUS_TYPES:
            return "" if name == "Time" else "?"
        if name in NAMED_SCALARS:
            return NAMED_SCALARS[name]
        queue.append(reference)
        return name
    if field["type"] == "array":
        return f"[{shape(field['items'], queue, is_status)}]"
    if field["type"] == "object":
        values = shape(field["additionalProperties"], queue, is_status)
        return "?" if values == "?" else f"{{{values}}}"
    return "##" if field.get("format") == "int64" else SCALARS[field["type"]]


def definitions(bin_dir: str) -> Json:
    with Cluster(Path(bin_dir)) as cluster:
        found: Json = cluster.call("GET", "/openapi/v2")[1]["definitions"]
        return found


def main(new_bin: str, old_bin: str) -> None:
    new, old = definitions(new_bin), definitions(old_bin)
    queue, done = [f"io.k8s.api.{root}" for root in ROOTS], set()
    print(HEADER)
    for name in queue:
        if name not in done:
            done.add(name)
            known = (old.get(name) or new[name])["properties"]
            fields = []
            for key, field in sorted(new[name]["properties"].items()):
                notation = shape(field, queue, key == "status" or short(name) in STATUS_TYPES)
                fields.append(f"{'' if key in known else '+'}{key}:{notation}".removesuffix(":"))
            print(short(name), *fields)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
