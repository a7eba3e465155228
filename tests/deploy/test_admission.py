"""A real API server admits the manifests, with strict validation and Pod Security "restricted"."""

import json
import os
import re

import pytest

from tests.deploy.control_plane import control_plane
from tests.deploy.host import run
from tests.deploy.manifests import KUSTOMIZATIONS, build, kubectl, templates
from tests.rig.processes import ROOT, wait_until

pytestmark = pytest.mark.slow

# A Deployment that breaks Pod Security draws only a warning.
APPLY = ["apply", "--validate=strict", "--warnings-as-errors", "--filename=-"]


def stand_in_for_keda(kind):
    """KEDA's own definitions are in no package. These take any fields."""
    plural, anything = f"{kind.lower()}s", {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    version = {"name": "v1alpha1", "served": True, "storage": True, "schema": {"openAPIV3Schema": anything}}
    names = {"kind": kind, "plural": plural}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.keda.sh"},
        "spec": {"group": "keda.sh", "scope": "Namespaced", "names": names, "versions": [version]},
    }


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with control_plane(tmp_path_factory.mktemp("cluster")) as cluster:
        for kind in ("ScaledObject", "TriggerAuthentication"):
            cluster(*APPLY, input=json.dumps(stand_in_for_keda(kind)))
        cluster("wait", "--for=condition=Established", "customresourcedefinitions", "--all")
        yield cluster


def apply(cluster, text, namespace):
    cluster("create", "namespace", namespace)
    cluster(*APPLY, input=text.replace("namespace: deskgym", f"namespace: {namespace}"))


@pytest.mark.parametrize("name", KUSTOMIZATIONS)
def test_every_workload_gets_a_pod(cluster, name):
    apply(cluster, build(name), name)
    listing = ["get", "pods", "--namespace", name, "--output=jsonpath={.items[*].metadata.labels.app}"]
    wait_until(lambda: set(cluster(*listing).split()) == set(templates(build(name))), "the Pods", limit=60)


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("allowPrivilegeEscalation: false", "allowPrivilegeEscalation: true", "violate PodSecurity"),
        ("readinessProbe", "readyProbe", "unknown field"),
    ],
)
def test_a_mistake_is_refused(cluster, right, wrong, complaint):
    with pytest.raises(AssertionError, match=complaint):
        apply(cluster, build("base").replace(right, wrong), complaint.split()[0])


def test_the_steps_on_the_deployment_page_lead_to_pods_that_have_their_secrets(cluster, tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.DOTALL)
    [steps] = [block for block in blocks if "kubectl apply -k my-cluster" in block]
    (tmp_path / "k8s").symlink_to(ROOT / "k8s")
    env = cluster.env | {"PATH": f"{kubectl().parent}:{os.environ['PATH']}", "IMAGE": "example.test/deskgym"}
    run("bash", "-euc", steps, cwd=tmp_path, env=env)

    def containers():
        pods = json.loads(cluster("get", "pods", "--namespace=deskgym", "--output=json"))["items"]
        found = {spec["name"]: spec for pod in pods for spec in pod["spec"]["containers"]}
        return len(found) == 3 and found

    found = wait_until(containers, "a gateway, a worker and Redis", limit=60)
    assert found["gateway"]["image"] == found["worker"]["image"] == "example.test/deskgym:1"
    sources = [variable.get("valueFrom") for spec in found.values() for variable in spec["env"]]
    keys = {source["secretKeyRef"]["key"] for source in sources if source}
    secret = json.loads(cluster("get", "secret", "deskgym", "--namespace=deskgym", "--output=json"))
    assert keys == set(secret["data"])
