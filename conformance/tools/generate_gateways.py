#!/usr/bin/env python3
"""Write seeded random cases for record_gateways.py. Needs PyYAML.

usage: generate_gateways.py FOLDER FIRST_SEED LAST_SEED
"""

from __future__ import annotations

import json
import random
import sys
from fnmatch import fnmatch
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from cluster import Json
from generate_network import manifest

API = "gateway.networking.k8s.io"
NAMESPACES = ["infra", "shop", "blog"]
PATHS = ["/", "/cart", "/cart/items", "/img"]
HOSTS = ["www.shop.test", "api.shop.test", "blog.test"]


def application(namespace: str, name: str, address: str) -> list[Json]:
    metadata = {"name": name, "namespace": namespace}
    container = {"name": "c", "image": "example.test/app", "ports": [{"containerPort": 9000}]}
    ready = {"type": "Ready", "status": str(name != "idle")}
    return [
        manifest("Service", metadata, spec={"selector": {"app": name}, "ports": [{"port": 80, "targetPort": 9000}]}),
        manifest(
            "Pod",
            {**metadata, "labels": {"app": name}},
            spec={"nodeName": "kind-worker", "containers": [container]},
            status={"phase": "Running", "podIP": address, "conditions": [ready]},
        ),
    ]


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def some(self, fields: Json, chance: float) -> Json:
        return {key: value for key, value in fields.items() if self.random.random() < chance}

    def listener(self, port: int) -> Json:
        selector = {"from": "Selector", "selector": {"matchLabels": {"public": "yes"}}}
        namespaces = self.random.choice([{"from": "All"}, {"from": "All"}, {"from": "Same"}, selector])
        listener = {"name": f"p{port}", "port": port, "protocol": "HTTP", "allowedRoutes": {"namespaces": namespaces}}
        return listener | self.some({"hostname": self.random.choice(["*.shop.test", *HOSTS])}, 0.4)

    def rule(self) -> Json:
        choice = self.random.choice
        match = {"path": {"type": choice(["Exact", "PathPrefix", "PathPrefix"]), "value": choice(PATHS)}}
        demands: Json = {"method": choice(["GET", "POST"]), "headers": [{"name": "Track", "value": "beta"}]}
        rule = {"matches": [match | self.some(demands, 0.2)]}
        if self.random.random() < 0.15:
            redirect = {"scheme": "https", "statusCode": choice([301, 302])}
            return rule | {"filters": [{"type": "RequestRedirect", "requestRedirect": redirect}]}
        backend = {"name": choice(["one", "one", "two", "two", "idle", "absent"]), "port": choice([80] * 9 + [81])}
        return rule | {"backendRefs": [backend | self.some({"namespace": choice(NAMESPACES)}, 0.3)]}

    def route(self, number: int) -> Json:
        choice = self.random.choice
        narrowing = {"sectionName": choice(["p80", "p8080", "other"]), "port": choice([80, 8080])}
        spec = {
            "parentRefs": [{"name": "edge", "namespace": "infra"} | self.some(narrowing, 0.2)],
            "hostnames": [choice([*HOSTS, "*.shop.test"])],
            "rules": [self.rule() for _ in range(self.random.randint(1, 3))],
        }
        metadata = {"name": f"route-{number}", "namespace": choice(NAMESPACES)}
        return manifest("HTTPRoute", metadata, f"{API}/v1", spec=spec)

    def grant(self, number: int) -> Json:
        home, guest = self.random.sample(NAMESPACES, 2)
        spec = {
            "from": [{"group": API, "kind": "HTTPRoute", "namespace": guest}],
            "to": [{"group": "", "kind": "Service"} | self.some({"name": "one"}, 0.4)],
        }
        return manifest("ReferenceGrant", {"name": f"grant-{number}", "namespace": home}, f"{API}/v1beta1", spec=spec)

    def objects(self) -> list[Json]:
        found = []
        for third, namespace in enumerate(NAMESPACES, 1):
            labels = {"public": self.random.choice(["yes", "no"])}
            found.append(manifest("Namespace", {"name": namespace, "labels": labels}))
            for fourth, name in enumerate(["one", "two", "idle"], 1):
                found += application(namespace, name, f"10.244.{third}.{fourth}")
        controller = {"controllerName": "traefik.io/gateway-controller"}
        gateway = {"gatewayClassName": "traefik", "listeners": [self.listener(80), self.listener(8080)]}
        return [
            *found,
            manifest("GatewayClass", {"name": "traefik"}, f"{API}/v1", spec=controller),
            manifest("Gateway", {"name": "edge", "namespace": "infra"}, f"{API}/v1", spec=gateway),
            *map(self.grant, range(3)),
            *map(self.route, range(7)),
        ]

    def request(self) -> Json:
        choice = self.random.choice
        url = f"http://{choice(HOSTS)}{choice(['', ':8080'])}{choice([*PATHS, '/carts', '/cart/items/1'])}"
        return {"url": url, "method": choice(["GET", "POST"]), "headers": self.some({"track": "beta"}, 0.3)}


def ranks(route: Json, request: Json) -> list[tuple[int, ...]]:
    """For each of the route's matches that fits: how closely it names the host, path, method and headers."""
    url, (host,) = urlsplit(request["url"]), route["spec"]["hostnames"]
    found: list[tuple[int, ...]] = []
    for (match,) in (rule["matches"] for rule in route["spec"]["rules"]):
        path, is_exact = match["path"]["value"], match["path"]["type"] == "Exact"
        has_path = url.path == path if is_exact else f"{url.path}/".startswith(f"{path.rstrip('/')}/")
        has_rest = match.get("method") in (None, request["method"]) and (request["headers"] or "headers" not in match)
        if fnmatch(url.hostname or "", host) and has_path and has_rest:
            found.append(("*" not in host, 100 if is_exact else len(path), "method" in match, "headers" in match))
    return found


def is_uncontested(objects: list[Json], request: Json) -> bool:
    """Traefik adds these ranks up and breaks ties in its own way, where the specification takes them in turn."""
    fitting = [rank for route in objects if route["kind"] == "HTTPRoute" for rank in ranks(route, request)]
    return all(a != b and all(x <= y for x, y in zip(a, b, strict=True)) for a, b in pairwise(sorted(fitting)))


def main(folder: str, first: str, last: str) -> None:
    for seed in range(int(first), int(last) + 1):
        case, generator = Path(folder, f"found-{seed}"), Generator(seed)
        case.mkdir(parents=True)
        objects = generator.objects()
        requests = [request for request in (generator.request() for _ in range(60)) if is_uncontested(objects, request)]
        (case / "manifest.yaml").write_text(yaml.safe_dump_all(objects, sort_keys=False))
        (case / "requests.jsonl").write_text("".join(json.dumps(request) + "\n" for request in requests))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
