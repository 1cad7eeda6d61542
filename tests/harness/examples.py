"""examples/kinds, with what each example refers to, and examples/updates."""

import copy
from functools import cache

import yaml

from apis.fields import fields_of
from provider_aws.controllers.table import table
from provider_aws.managed.references import sites
from provider_aws.manifests.reading import read_manifests
from tests.harness.provider import ROOT


def kind_of(obj):
    """Such as ec2/VPC, or Secret."""
    group = obj["apiVersion"].rpartition("/")[0]
    return f"{group.partition('.')[0]}/{obj['kind']}" if group else obj["kind"]


def file_of(kind, folder="kinds"):
    group, _, module = table()[kind].path.partition(".")
    return ROOT / "examples" / folder / group.rstrip("_") / f"{module}.yaml"


@cache
def _documents(kind):
    return [manifest.obj for manifest in read_manifests([file_of(kind)])]


def example(kind, name=None):
    """By default, the first in the kind's file."""
    found = [doc for doc in _documents(kind) if kind_of(doc) == kind and name in (None, doc["metadata"]["name"])]
    assert found, f"{file_of(kind)} has no {kind} named {name}"
    return copy.deepcopy(found[0])


@cache
def corpus():
    """Every example, by kind and name. A file may hold objects of other kinds that its own need."""
    documents = [doc for kind in table() if file_of(kind).exists() for doc in _documents(kind)]
    return {(kind_of(doc), doc["metadata"]["name"]): doc for doc in documents}


def updates(kind, name):
    """Merge patches, to be applied in turn."""
    file = file_of(kind, "updates")
    documents = yaml.safe_load_all(file.read_text()) if file.exists() else ()
    return [{"spec": doc["spec"]} | _annotations(doc) for doc in documents if doc["metadata"]["name"] == name]


def _annotations(doc):
    return {"metadata": {"annotations": doc["metadata"]["annotations"]}} if "annotations" in doc["metadata"] else {}


def dependencies(kind, *objects):
    """The examples that these objects or patches refer to, directly or not, and the Secrets in their files."""
    found = {}

    def visit(kind, obj):
        found.update({("Secret", doc["metadata"]["name"]): doc for doc in _documents(kind) if kind_of(doc) == "Secret"})
        for site in sites(fields_of(table()[kind].load().api.parameters), obj["spec"].get("forProvider") or {}):
            for key in ((site.reference.to, ref["name"]) for ref in site.refs):
                if key not in found and key in corpus():
                    found[key] = corpus()[key]
                    visit(key[0], found[key])

    for obj in objects:
        visit(kind, obj)
    own = {(kind, obj.get("metadata", {}).get("name")) for obj in objects}
    return [copy.deepcopy(doc) for key, doc in found.items() if key not in own]
