"""Plants one fault at a time in healthy manifests, and counts those for which `why` has a new warning or error.

Usage: plant.py PROGRAM FILE...
"""

import json
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import yaml

Object = dict[str, Any]
# A map, one of its keys, and the wrong value. With a key that the map lacks, the entry is added.
Edit = tuple[Object, str, Any]

WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet")
PER_FILE = 2
TARGET = 0.95


def misspelt(word: str) -> str:
    at = max(match.start() for match in re.finditer("[a-zA-Z]", word))
    return word[:at] + word[at] + word[at:] if len(word) < 15 else word[:at] + word[at + 1 :] + "z"


def wrong_port(port: int | str) -> int | str:
    return port + 7 if isinstance(port, int) else misspelt(port)


def of_kind(objects: list[Object], *kinds: str) -> list[Object]:
    return [own for own in objects if own.get("kind") in kinds]


def selects(selector: Object, workload: Object) -> bool:
    return bool(selector.items() <= workload["spec"]["template"]["metadata"].get("labels", {}).items())


def served(objects: list[Object]) -> Iterator[tuple[Object, Object]]:
    """Each Service that is not headless, with the one workload that it selects."""
    for service in of_kind(objects, "Service"):
        selector = service["spec"].get("selector")
        workloads = [own for own in of_kind(objects, *WORKLOADS) if selector and selects(selector, own)]
        if len(workloads) == 1 and service["spec"].get("clusterIP") != "None":
            yield service, workloads[0]


def containers(workload: Object) -> list[Object]:
    return list(workload["spec"]["template"]["spec"]["containers"])


def maps(node: object) -> Iterator[Object]:
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else []:
        yield from maps(child)


def selector_value(objects: list[Object]) -> Iterator[Edit]:
    for service, _ in served(objects):
        selector = service["spec"]["selector"]
        yield from ((selector, key, misspelt(value)) for key, value in selector.items() if re.search("[a-z]", value))


def extra_label(objects: list[Object]) -> Iterator[Edit]:
    return ((service["spec"]["selector"], "stage", "blue") for service, _ in served(objects))


def namespace(objects: list[Object]) -> Iterator[Edit]:
    return ((service["metadata"], "namespace", "elsewhere") for service, _ in served(objects))


def target_port(objects: list[Object]) -> Iterator[Edit]:
    for service, _ in served(objects):
        for port in service["spec"]["ports"]:
            yield port, "targetPort", wrong_port(port.get("targetPort") or port["port"])


def probe_port(objects: list[Object]) -> Iterator[Edit]:
    for _, workload in served(objects):
        for probe in (own.get("readinessProbe") for own in containers(workload)):
            yield from ((check, "port", wrong_port(check["port"])) for check in maps(probe) if "port" in check)


def backends(objects: list[Object]) -> Iterator[Object]:
    names = {service["metadata"]["name"] for service in of_kind(objects, "Service")}
    routers = of_kind(objects, "Ingress", "HTTPRoute")
    return (own for own in maps(routers) if "port" in own and own.get("name") in names)


def backend_name(objects: list[Object]) -> Iterator[Edit]:
    return ((backend, "name", misspelt(backend["name"])) for backend in backends(objects))


def backend_port(objects: list[Object]) -> Iterator[Edit]:
    for backend in backends(objects):
        holder, key = (backend, "port") if isinstance(backend["port"], int) else (backend["port"], *backend["port"])
        yield holder, key, wrong_port(holder[key])


def addresses(objects: list[Object], places: list[tuple[Object, str]]) -> Iterator[Edit]:
    for service, _ in served(objects):
        name = service["metadata"]["name"]
        for holder, key in places:
            if found := re.fullmatch(rf"(\w+://)?{re.escape(name)}(\.[\w.-]+)?:(\d+)(/\S*)?", str(holder[key])):
                yield holder, key, found[0].replace(name, misspelt(name), 1)
                yield holder, key, found[0].replace(f":{found[3]}", f":{int(found[3]) + 7}")


def address_in_variable(objects: list[Object]) -> Iterator[Edit]:
    variables = (own for it in of_kind(objects, *WORKLOADS) for each in containers(it) for own in each.get("env") or [])
    return addresses(objects, [(variable, "value") for variable in variables if "value" in variable])


def address_in_config_map(objects: list[Object]) -> Iterator[Edit]:
    read = {own["configMapRef"]["name"] for own in maps(of_kind(objects, *WORKLOADS)) if "configMapRef" in own}
    data = [own.get("data") or {} for own in of_kind(objects, "ConfigMap") if own["metadata"]["name"] in read]
    return addresses(objects, [(own, key) for own in data for key in own])


def policy_port(objects: list[Object]) -> Iterator[Edit]:
    for service, workload in served(objects):
        targets = [port.get("targetPort", port["port"]) for port in service["spec"]["ports"]]
        declared = [port for own in containers(workload) for port in own.get("ports") or []]
        names = [[port.get("name"), port["containerPort"]] for port in declared]
        used = targets + [name for pair in names if any(own in targets for own in pair) for name in pair]
        policies = of_kind(objects, "NetworkPolicy")
        own = [it for it in policies if selects(it["spec"]["podSelector"].get("matchLabels") or {}, workload)]
        rules = [rule for policy in own for rule in policy["spec"].get("ingress") or []]
        listed = [port for rule in rules for port in rule.get("ports") or []]
        # It is a fault only if no other rule lets the same request in.
        for port in listed if all(rule.get("ports") for rule in rules) else []:
            if port.get("port") in used and [other.get("port") for other in listed].count(port["port"]) == 1:
                yield port, "port", wrong_port(port["port"])


FAULTS: list[Callable[[list[Object]], Iterator[Edit]]] = [
    selector_value,
    extra_label,
    namespace,
    target_port,
    probe_port,
    backend_name,
    backend_port,
    address_in_variable,
    address_in_config_map,
    policy_port,
]


def as_text(objects: list[Object]) -> str:
    return "\n---\n".join(json.dumps(own, default=str) for own in objects)


def alarms(program: str, text: str) -> Counter[str]:
    command = [program, "why", "-o", "json", "-f", "-"]
    report = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    return Counter(own["code"] for own in json.loads(report.stdout)["findings"] if own["severity"] != "info")


def trials(program: str, path: str) -> list[tuple[str, bool]]:
    """Each planted fault, and whether it was caught."""
    loaded = (own for own in yaml.load_all(Path(path).read_text(), yaml.CSafeLoader) if own)
    # Through JSON, so that no two places share one map by an anchor.
    objects: list[Object] = json.loads(json.dumps(list(loaded), default=str))
    before, results = alarms(program, as_text(objects)), []
    for fault in FAULTS:
        edits = list(fault(objects))
        for holder, key, value in random.Random(0).sample(edits, min(PER_FILE, len(edits))):
            kept = holder.copy()
            holder[key] = value
            is_caught = bool(alarms(program, as_text(objects)) - before)
            holder.clear()
            holder.update(kept)
            results.append((fault.__name__, is_caught))
            if not is_caught:
                print(f"missed: {fault.__name__} in {path}: {key} as {value}")
    return results


def main(program: str, *paths: str) -> int:
    with ThreadPoolExecutor(2) as pool:
        results = [result for own in pool.map(lambda path: trials(program, path), paths) for result in own]
    planted, caught = Counter(name for name, _ in results), Counter(name for name, found in results if found)
    for name in planted:
        print(f"{name}: {caught[name]} of {planted[name]}")
    print(f"Planted faults: {caught.total()} of {planted.total()} caught; the target is {TARGET:.0%}")
    return int(not planted or caught.total() < TARGET * planted.total())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
