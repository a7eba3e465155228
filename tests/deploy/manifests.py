"""The kustomizations, as kubectl builds them."""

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


def build(name):
    return run(kubectl(), "kustomize", KUSTOMIZATIONS[name])


def of_kind(text, *kinds):
    return {item["metadata"]["name"]: item for item in yaml.safe_load_all(text) if item["kind"] in kinds}


def templates(text):
    workloads = of_kind(text, "Deployment", "StatefulSet")
    return {name: workload["spec"]["template"] for name, workload in workloads.items()}
