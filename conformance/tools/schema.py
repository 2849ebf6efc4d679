#!/usr/bin/env python3
"""Print the core's table of field names and types, and the release that brought each field.

usage: schema.py BIN WHEELS > crates/core/src/api/schema.txt

BIN has the newest API server that can be had; its OpenAPI gives the types. WHEELS is a folder with one wheel of the
official Python client, `kubernetes`, for each release from 1.23 on. They date each field, and give the later ones.
"""

from __future__ import annotations

import ast
import re
import sys
import zipfile
from pathlib import Path

from cluster import Cluster, Json

ROOTS = [
    "core.v1.Service", "core.v1.Endpoints", "core.v1.Pod", "core.v1.Node", "core.v1.ReplicationController",
    "apps.v1.Deployment", "apps.v1.StatefulSet", "apps.v1.DaemonSet", "apps.v1.ReplicaSet", "batch.v1.Job",
    "discovery.v1.EndpointSlice", "core.v1.Namespace", "networking.v1.NetworkPolicy",
    "networking.v1.Ingress", "networking.v1.IngressClass", "core.v1.ConfigMap", "core.v1.Secret",
    "core.v1.ServiceAccount",
]  # fmt: skip
# Creating an object drops its `status`, so of that only the types that bear on endpoints are checked.
STATUS_TYPES = {
    "ServiceStatus", "LoadBalancerStatus", "LoadBalancerIngress", "PodStatus", "PodCondition", "PodIP",
    "ContainerStatus", "ContainerState",
}  # fmt: skip
SCALARS = {"string": "", "integer": "#", "boolean": "!"}
NAMED_SCALARS = {"IntOrString": "~", "Quantity": "$", "Time": "@", "FieldsV1": "?", "Unstable": "?"}
HEADER = """\
# Written by conformance/tools/schema.py. A line is a type and its fields.
# A bare field is a string; # 32-bit integer, ## 64-bit integer, ! boolean, ~ integer or string, $ quantity, @ time,
# {} map of strings, {$} map of quantities, [T] list, ? unchecked.
# A leading 35+ marks a field that came with Kubernetes 1.35."""
CLIENT_SCALARS = {"str": {"type": "string"}, "bool": {"type": "boolean"}, "datetime": {"$ref": "#/definitions/v1.Time"}}
# By the client's class, each field's type as the client writes it.
Models = dict[str, dict[str, str]]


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


def models(wheel: Path) -> Models:
    found = {}
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            text = archive.read(name).decode() if name.startswith("kubernetes/client/models/") else ""
            tables = re.findall(r"^    (?:openapi_types|attribute_map)\b.* = (\{[^}]*\})", text, flags=re.MULTILINE)
            if tables:
                types, keys = map(ast.literal_eval, tables)
                title = re.findall(r"^class (\w+)", text, flags=re.MULTILINE)[0]
                found[title] = {keys[attribute]: written for attribute, written in types.items()}
    return found


def model(client: Models, name: str) -> dict[str, str]:
    """The client puts the group before a name that two groups have."""
    group, _, kind = name.split(".")[-3:]
    return client.get(f"{group.title()}V1{kind}") or client.get(f"V1{kind}", {})


def client_field(written: str, known: Json) -> Json:
    """A client's type in OpenAPI's form. The client does not tell how wide an integer is."""
    if inner := re.fullmatch(r"list\[(.+)\]", written, flags=re.IGNORECASE):
        return {"type": "array", "items": client_field(inner[1], known)}
    if inner := re.fullmatch(r"dict[(\[]str, (.+).", written, flags=re.IGNORECASE):
        return {"type": "object", "additionalProperties": client_field(inner[1], known)}
    if written.startswith(("V1alpha", "V1beta")):
        return {"$ref": "#/definitions/v1.Unstable"}
    if written.startswith("V1"):
        name = next((name for name in known if name.endswith(f".v1.{written[2:]}")), f"client.v1.{written[2:]}")
        return {"$ref": f"#/definitions/{name}"}
    return {"type": "integer", "format": "int64"} if written == "int" else CLIENT_SCALARS[written]


def mark(clients: dict[int, Models], name: str, key: str) -> str:
    """Nothing for a field that is as old as its type."""
    having = [minor for minor, client in clients.items() if key in model(client, name)]
    lacking = [minor for minor, client in clients.items() if model(client, name) and minor < min(having, default=0)]
    return f"{min(having)}+" if lacking else ""


def main(bin_dir: str, wheels: str) -> None:
    served = definitions(bin_dir)
    clients = {int(re.findall(r"\d+", wheel.name)[0]): models(wheel) for wheel in Path(wheels).glob("*.whl")}
    queue, done = [f"io.k8s.api.{root}" for root in ROOTS], set()
    print(HEADER)
    for name in queue:
        if name in done:
            continue
        done.add(name)
        own = served.get(name, {}).get("properties", {})
        later = {key: written for key, written in model(clients[max(clients)], name).items() if key not in own}
        fields = []
        for key in sorted(own | later):
            is_status = key == "status" or short(name) in STATUS_TYPES
            if key in own:
                notation = shape(own[key], queue, is_status)
            else:
                # The client writes a quantity as a string, and a status has many.
                notation = "?" if is_status else shape(client_field(later[key], served), queue, False)
            fields.append(f"{mark(clients, name, key)}{key}:{notation}".removesuffix(":"))
        print(short(name), *fields)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
