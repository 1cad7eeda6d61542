"""Reads Kubernetes objects from files, folders and standard input."""

import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from provider_aws.manifests.scalars import KubectlLoader
from provider_aws.runtime.documents import Json

MAX_BYTES = 32 * 2**20
MAX_DEPTH = 100
_SUFFIXES = (".yaml", ".yml", ".json")
_TOO_LARGE = f"larger than the limit of {MAX_BYTES >> 20} MiB"


class ManifestError(Exception):
    """Its message names the file and the cause."""


@dataclass(frozen=True)
class Manifest:
    file: str
    obj: Json

    def __str__(self) -> str:
        return f"{self.file}: {self.obj['kind']} {self.obj['metadata']['name']}"


def read_manifests(paths: Iterable[Path]) -> list[Manifest]:
    """A folder is read with its subfolders, and `-` is standard input."""
    manifests = []
    for file in dict.fromkeys(file for path in paths for file in _files(path)):
        name = "standard input" if str(file) == "-" else str(file)
        try:
            manifests += [Manifest(name, obj) for document in _documents(_read(file)) for obj in _objects(document)]
        except OSError as error:
            raise ManifestError(f"{name}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
            raise ManifestError(f"{name}{line}: not valid YAML: {error.problem}") from None
        except (UnicodeDecodeError, yaml.YAMLError):
            raise ManifestError(f"{name}: not UTF-8 text, or it has control characters") from None
        except ValueError as error:
            raise ManifestError(f"{name}: {error}") from None
    return manifests


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() in _SUFFIXES and file.is_file())
    files = sorted(file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts))
    if not files:
        raise ManifestError(f"{path}: no {', '.join(_SUFFIXES)} files are in this folder")
    return files


def _read(file: Path) -> str:
    with open(sys.stdin.fileno() if str(file) == "-" else file, "rb", closefd=str(file) != "-") as stream:
        raw = stream.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise ValueError(_TOO_LARGE)
    return raw.decode("utf-8-sig")


def _documents(text: str) -> list[Any]:
    if text.lstrip().startswith("{"):
        try:
            return [json.loads(text)]  # YAML cannot take JSON's surrogate pairs.
        except (json.JSONDecodeError, RecursionError):
            pass
    _check_expansion(text)
    return list(yaml.load_all(text, KubectlLoader))


def _check_expansion(text: str) -> None:
    """Measures from the parser's events, before anything is built."""
    size, sizes = 0, {}
    started: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, KubectlLoader):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 1
            size += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in started):
                raise ValueError(f"the alias *{event.anchor} is inside its own anchor")
            size += sizes.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            started.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = started.pop()
            sizes[anchor] = size - start
        if size > MAX_BYTES:
            raise ValueError(f"with its aliases expanded, it is {_TOO_LARGE}")
        if len(started) > MAX_DEPTH:
            raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")


def _objects(document: Any) -> Iterator[Json]:
    if document is None:
        return
    if not isinstance(document, dict) or not all(isinstance(document.get(key), str) for key in ("apiVersion", "kind")):
        raise ValueError("a document is no Kubernetes object: it needs an apiVersion and a kind")
    if document["kind"].endswith("List") and "items" in document:
        if not isinstance(document["items"] or [], list):
            raise ValueError(f"the items of a {document['kind']} must be a list")
        for item in document["items"] or ():
            yield from _objects(item)
    elif document["apiVersion"].partition("/")[0] != "kustomize.config.k8s.io":
        metadata = document.get("metadata")
        if not isinstance(metadata, dict) or not isinstance(metadata.get("name"), str):
            raise ValueError(f"a {document['kind']} has no metadata.name, or one that is not text")
        yield _without_nulls(document)


def _without_nulls(value: Any) -> Any:
    """The API server drops them. The copy also parts what aliases shared."""
    if isinstance(value, dict):
        return {name: _without_nulls(inner) for name, inner in value.items() if inner is not None}
    return [_without_nulls(inner) for inner in value] if isinstance(value, list) else value
