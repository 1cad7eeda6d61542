"""A real etcd, kube-apiserver and garbage collector on loopback."""

import json
import secrets
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from provider_aws.runtime.documents import Json
from provider_aws.runtime.kube import KubeError
from provider_aws.sandbox.client import Admin
from provider_aws.sandbox.processes import Processes, free_port

NAMESPACE = "crossplane-system"


class ControlPlane:
    def __init__(self, processes: Processes, tools: Path, server_flags: Sequence[str] = ()) -> None:
        self.tools, self._processes, self._folder, self._server_flags = tools, processes, processes.folder, server_flags
        self.port, self._etcd, self.token = free_port(), f"http://127.0.0.1:{free_port()}", secrets.token_hex()
        self.ca_file = self._folder / "apiserver.crt"
        self.kubeconfig = self.write_kubeconfig("admin", self.token)
        self.admin = Admin(self.port, self.token, self.ca_file)

    def start(self) -> None:
        key = rsa.generate_private_key(65537, 2048).private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
        )
        (self._folder / "accounts.key").write_bytes(key)
        (self._folder / "tokens.csv").write_text(f"{self.token},admin,admin,system:masters\n")
        peer = f"http://127.0.0.1:{free_port()}"
        flags = {
            "data-dir": self._folder / "etcd",
            "listen-client-urls": self._etcd,
            "advertise-client-urls": self._etcd,
            "listen-peer-urls": peer,
            "initial-advertise-peer-urls": peer,
            "initial-cluster": f"default={peer}",
            "unsafe-no-fsync": "true",
        }
        self._run("etcd", flags)
        self.start_api_server()
        self.admin.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": NAMESPACE}})

    def start_api_server(self) -> None:
        flags = {
            "etcd-servers": self._etcd,
            "cert-dir": self._folder,
            "secure-port": self.port,
            "bind-address": "127.0.0.1",
            "advertise-address": "127.0.0.1",
            "endpoint-reconciler-type": "none",
            "service-account-key-file": self._folder / "accounts.key",
            "service-account-signing-key-file": self._folder / "accounts.key",
            "service-account-issuer": "https://localhost",
            "service-cluster-ip-range": "10.0.0.0/24",
            "token-auth-file": self._folder / "tokens.csv",
            "authorization-mode": "RBAC",
        }
        self._run("kube-apiserver", flags, self._server_flags)
        self._processes.until("kube-apiserver", self._is_up)

    def start_garbage_collector(self) -> bool:
        """Call it once the CRDs are in, since it looks for new ones only twice a minute. False if it is not there."""
        if not (self.tools / "kube-controller-manager").exists():
            return False
        flags = {"kubeconfig": self.kubeconfig, "controllers": "garbagecollector,namespace", "secure-port": 0}
        self._run("kube-controller-manager", flags | {"leader-elect": "false"})
        return True

    def install(self, crds: Iterable[Json]) -> None:
        kinds = []
        for crd in crds:
            spec = self.admin.create(crd)["spec"]
            kinds.append(
                {"apiVersion": f"{spec['group']}/{spec['versions'][-1]['name']}", "kind": spec["names"]["kind"]}
            )
        for kind in kinds:
            self._processes.until("kube-apiserver", partial(self._serves, kind))

    def write_kubeconfig(self, user: str, token: str) -> Path:
        cluster = {"server": f"https://127.0.0.1:{self.port}", "certificate-authority": str(self.ca_file)}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "sandbox",
            "clusters": [{"name": "sandbox", "cluster": cluster}],
            "users": [{"name": user, "user": {"token": token}}],
            "contexts": [{"name": "sandbox", "context": {"cluster": "sandbox", "user": user}}],
        }
        path = self._folder / f"{user}.kubeconfig"
        path.write_text(json.dumps(config))
        return path

    def token_of(self, service_account: str) -> str:
        path = f"/api/v1/namespaces/{NAMESPACE}/serviceaccounts/{service_account}/token"
        reply = self.admin.send("POST", path, {"spec": {"expirationSeconds": 30 * 86400}})
        return str(reply["status"]["token"])

    def _run(self, program: str, flags: Json, more: Sequence[str] = ()) -> None:
        self._processes.start(program, [self.tools / program, *(f"--{k}={v}" for k, v in flags.items()), *more])

    def _is_up(self) -> bool:
        try:
            return bool(self.admin.send("GET", "/readyz"))
        except KubeError:
            return False

    def _serves(self, kind: Json) -> bool:
        try:
            return bool(self.admin.resource(kind))
        except KubeError:
            return False
