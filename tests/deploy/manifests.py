"""The kustomizations, as kubectl builds them."""

from functools import cache

import yaml

from tests.deploy.host import run
from tests.rig.conda import conda_program
from tests.rig.processes import ROOT

KUBERNETES = "1.34"
KUSTOMIZATIONS = {
    file.parent.name: file.parent for file in sorted((ROOT / "k8s").rglob("kustomization.yaml"))
}


def kubectl():
    return conda_program(f"kubernetes-client={KUBERNETES}", "kubectl")


@cache
def build(name):
    return run(kubectl(), "kustomize", KUSTOMIZATIONS[name])


@cache
def _objects(text):
    return list(yaml.safe_load_all(text))


def of_kind(text, *kinds):
    return {item["metadata"]["name"]: item for item in _objects(text) if item["kind"] in kinds}


def templates(text):
    workloads = of_kind(text, "Deployment", "StatefulSet")
    return {name: workload["spec"]["template"] for name, workload in workloads.items()}
