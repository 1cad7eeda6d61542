"""A small blocking Kubernetes client, for setting a sandbox up and looking into it."""

import http.client
import json
import ssl
import threading
import time
from pathlib import Path
from typing import Any
from urllib.parse import quote

from provider_aws.runtime.documents import Json
from provider_aws.runtime.kube import KubeError, Resource

_IDLE_SECONDS = 30  # The API server closes an idle connection after 90.


class Admin:
    """Objects are addressed by manifests: anything with an apiVersion, a kind and metadata."""

    def __init__(self, port: int, token: str, ca_file: Path) -> None:
        self.port, self._token, self._ca_file = port, token, ca_file
        self._resources: dict[tuple[str, str], Resource] = {}
        self._local = threading.local()
        self.applied: set[tuple[str, str]] = set()  # Each apiVersion and kind that `apply` has been given.

    def send(self, method: str, path: str, body: Any = None, content_type: str = "application/json") -> Any:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": content_type}
        is_fresh = time.monotonic() < getattr(self._local, "used_at", 0) + _IDLE_SECONDS
        self._local.used_at = time.monotonic()
        try:
            if not (is_fresh and getattr(self._local, "connection", None)):
                trust = ssl.create_default_context(cafile=self._ca_file)
                self._local.connection = http.client.HTTPSConnection("127.0.0.1", self.port, timeout=120, context=trust)
            self._local.connection.request(method, path, None if body is None else json.dumps(body), headers)
            reply = self._local.connection.getresponse()
            text = reply.read().decode()
        except (OSError, http.client.HTTPException) as error:
            self._local.connection = None
            raise KubeError(0, f"cannot reach the API server: {error}") from None
        document = json.loads(text) if reply.headers.get_content_type() == "application/json" else {"message": text}
        if reply.status >= 300:
            raise KubeError(reply.status, document.get("message", ""))
        return document

    def resource(self, obj: Json) -> Resource:
        api_version, kind = obj["apiVersion"], obj["kind"]
        if (api_version, kind) not in self._resources:
            group, _, version = api_version.rpartition("/")
            listing = self._or_none("GET", f"/{'apis' if group else 'api'}/{quote(api_version)}") or {"resources": []}
            for each in (each for each in listing["resources"] if "/" not in each["name"]):
                self._resources[api_version, each["kind"]] = Resource(
                    group, version, each["kind"], each["name"], each["namespaced"]
                )
        if (api_version, kind) not in self._resources:
            raise KubeError(404, f"there is no kind {kind} in {api_version}")
        return self._resources[api_version, kind]

    def path(self, obj: Json, named: bool = True) -> str:
        resource, metadata = self.resource(obj), obj["metadata"]
        namespace = metadata.get("namespace", "default") if resource.namespaced else ""
        return resource.path(namespace, metadata["name"] if named else "")

    def create(self, obj: Json) -> Any:
        return self.send("POST", f"{self.path(obj, named=False)}?fieldValidation=Strict", obj)

    def apply(self, obj: Json, manager: str = "sandbox") -> Any:
        path = f"{self.path(obj)}?fieldManager={manager}&force=true&fieldValidation=Strict"
        self.applied.add((obj["apiVersion"], obj["kind"]))
        return self.send("PATCH", path, obj, "application/apply-patch+yaml")

    def patch(self, obj: Json, change: Json, subresource: str = "") -> Any:
        path = f"{self.path(obj)}{subresource}?fieldValidation=Strict"
        return self.send("PATCH", path, change, "application/merge-patch+json")

    def get(self, obj: Json) -> Any:
        return self._or_none("GET", self.path(obj))

    def delete(self, obj: Json) -> None:
        self._or_none("DELETE", self.path(obj))

    def all_like(self, obj: Json) -> list[Json]:
        """Of every namespace."""
        return list(self.send("GET", self.resource(obj).path())["items"])

    def _or_none(self, method: str, path: str) -> Any:
        try:
            return self.send(method, path)
        except KubeError as error:
            if error.status == 404:
                return None
            raise
