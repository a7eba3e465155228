"""A real Kubernetes control plane on loopback. It has no node, so Pods are admitted and never run."""

import json
import secrets
import subprocess
from contextlib import ExitStack, contextmanager

from loadtest.processes import Process, free_port, wait_until
from tests.deploy.host import run
from tests.deploy.manifests import KUBERNETES, kubectl
from tests.rig.conda import conda_program

# Everywhere by default, so that a namespace without the label cannot dodge it.
_RESTRICTED = """
apiVersion: apiserver.config.k8s.io/v1
kind: AdmissionConfiguration
plugins:
- name: PodSecurity
  configuration:
    apiVersion: pod-security.admission.config.k8s.io/v1
    kind: PodSecurityConfiguration
    defaults: {enforce: restricted, warn: restricted}
"""


class Cluster:
    def __init__(self, folder):
        self.env = {"KUBECONFIG": str(folder / "kubeconfig"), "KUBECACHEDIR": str(folder / "cache")}
        self._kubectl = kubectl()

    def __call__(self, *arguments, **settings):
        return run(self._kubectl, *arguments, env=self.env, **settings)

    def succeeds(self, *arguments):
        return subprocess.run([self._kubectl, *arguments], env=self.env, capture_output=True).returncode == 0


@contextmanager
def control_plane(folder):
    port, storage = free_port(), f"http://127.0.0.1:{free_port()}"
    _write_credentials(folder, port)
    cluster = Cluster(folder)
    with ExitStack() as stack:

        def start(command, is_ready=lambda _: True):
            stack.callback(stack.enter_context(Process(command, is_ready)).kill)

        start(_etcd(folder, storage))
        start(_api_server(folder, port, storage), lambda _: cluster.succeeds("get", "--raw", "/readyz"))
        start(_controllers(folder))
        wait_until(lambda: cluster.succeeds("get", "serviceaccount", "default"), "the controllers")
        yield cluster


def _write_credentials(folder, port):
    token, certificate = secrets.token_hex(16), folder / "tls.crt"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    run(*request.split(), "-keyout", folder / "tls.key", "-out", certificate)
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    (folder / "admission.yaml").write_text(_RESTRICTED)
    server = {"server": f"https://127.0.0.1:{port}", "certificate-authority": str(certificate)}
    config = {
        "current-context": "test",
        "clusters": [{"name": "test", "cluster": server}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
    }
    (folder / "kubeconfig").write_text(json.dumps({"apiVersion": "v1", "kind": "Config", **config}))


def _etcd(folder, url):
    peers = f"http://127.0.0.1:{free_port()}"
    return [
        conda_program("etcd", "etcd"),
        f"--data-dir={folder}/etcd",
        "--unsafe-no-fsync",
        f"--listen-client-urls={url}",
        f"--advertise-client-urls={url}",
        f"--listen-peer-urls={peers}",
        f"--initial-advertise-peer-urls={peers}",
        f"--initial-cluster=default={peers}",
    ]


def _api_server(folder, port, storage):
    return [
        conda_program(f"kubernetes-server={KUBERNETES}", "kube-apiserver"),
        f"--etcd-servers={storage}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        f"--secure-port={port}",
        "--endpoint-reconciler-type=none",
        f"--tls-cert-file={folder}/tls.crt",
        f"--tls-private-key-file={folder}/tls.key",
        f"--token-auth-file={folder}/tokens.csv",
        "--authorization-mode=RBAC",
        f"--service-account-issuer=https://127.0.0.1:{port}",
        f"--service-account-key-file={folder}/tls.key",
        f"--service-account-signing-key-file={folder}/tls.key",
        "--service-cluster-ip-range=192.0.2.0/24",
        "--disable-admission-plugins=MutatingAdmissionWebhook,ValidatingAdmissionWebhook",
        f"--admission-control-config-file={folder}/admission.yaml",
    ]


def _controllers(folder):
    return [
        conda_program(f"kubernetes-server={KUBERNETES}", "kube-controller-manager"),
        f"--kubeconfig={folder}/kubeconfig",
        "--secure-port=0",
        "--leader-elect=false",
        "--controllers=deployment,replicaset,statefulset,serviceaccount",
    ]
