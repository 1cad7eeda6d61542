"""Adds layers to an image in an OCI layout, which is all that the package build needs of a Docker engine."""

import gzip
import hashlib
import io
import json
import tarfile
from collections.abc import Mapping
from pathlib import Path

from provider_aws.runtime.documents import Json

_LAYER_TYPES = {
    "application/vnd.oci.image.manifest.v1+json": "application/vnd.oci.image.layer.v1.tar+gzip",
    "application/vnd.docker.distribution.manifest.v2+json": "application/vnd.docker.image.rootfs.diff.tar.gzip",
}


def tar_of(paths: Mapping[str, Path]) -> bytes:
    """Owned by root, readable by all, and the same whenever it is made."""

    def plain(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        mode = 0o755 if entry.isdir() or entry.mode & 0o100 else 0o644
        return entry.replace(mtime=0, uid=0, gid=0, uname="", gname="", mode=mode, deep=False)

    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for name, path in paths.items():
            archive.add(path, name, filter=plain)
    return buffer.getvalue()


class Image:
    def __init__(self, layout: Path) -> None:
        self._layout = layout
        self._descriptor = json.loads((layout / "index.json").read_text())["manifests"][0]
        self._manifest = self._read(self._descriptor)
        self.config = self._read(self._manifest["config"])

    def add_layer(self, archive: bytes, annotations: Mapping[str, str] | None = None) -> None:
        layer = {"mediaType": _LAYER_TYPES[self._descriptor["mediaType"]]} | self._store(
            gzip.compress(archive, 6, mtime=0)
        )
        self._manifest["layers"].append(layer | ({"annotations": annotations} if annotations else {}))
        self.config["rootfs"]["diff_ids"].append(f"sha256:{hashlib.sha256(archive).hexdigest()}")
        self.config.setdefault("history", []).append({"created_by": "provider-aws"})

    def save(self) -> str:
        """Returns the image's digest."""
        self._manifest["config"] |= self._store(json.dumps(self.config).encode())
        descriptor = {"mediaType": self._descriptor["mediaType"]} | self._store(json.dumps(self._manifest).encode())
        (self._layout / "index.json").write_text(json.dumps({"schemaVersion": 2, "manifests": [descriptor]}))
        return str(descriptor["digest"])

    def _read(self, descriptor: Json) -> Json:
        return dict(json.loads((self._layout / "blobs" / descriptor["digest"].replace(":", "/")).read_bytes()))

    def _store(self, blob: bytes) -> Json:
        digest = hashlib.sha256(blob).hexdigest()
        (self._layout / "blobs/sha256" / digest).write_bytes(blob)
        return {"digest": f"sha256:{digest}", "size": len(blob)}
