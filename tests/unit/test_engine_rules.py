"""The rules of the engine that imports alone do not show."""

import ast
import dataclasses
import gc
import subprocess
import sys
from typing import Annotated

import pytest
from aiobotocore.httpsession import AIOHTTPSession

from apis.markers import Clearable, CreateOnly, Identity, Key, LateInit
from apis.model import Api, Model
from provider_aws.aws.declare import (
    Assigned,
    AwsKind,
    ByListing,
    ByTag,
    Context,
    Create,
    Delete,
    Describe,
    Failure,
    Health,
    Patch,
    Replace,
    search,
)
from provider_aws.aws.sdk.models import operation
from provider_aws.aws.sdk.transport import _SharedTrust
from provider_aws.aws.target.session import Trace
from provider_aws.managed.model.record import Record
from tests.harness.provider import ROOT


class Rule(Model):
    port: int | None = None


class Parameters(Model):
    delaySeconds: int | None = None


def declare(parameters=Parameters, **parts):
    api = Api(kind="Widget", doc="", parameters=parameters, observation=Rule)
    return AwsKind(
        api=api, service="sqs", read=Describe("get"), create=Create("create"), delete=Delete("delete"), **parts
    )


def model(annotation):
    return type("Marked", (Model,), {"__annotations__": {"rules": annotation}, "rules": None})


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (
            {"update": [Patch("set", ["delaySecond"])]},
            "`update` names spec.forProvider.delaySecond, which is no field (did you mean delaySeconds?)",
        ),
        ({"update": [Patch("set", ["delaySeconds"], always=["nope"])]}, "spec.forProvider.nope"),
        ({"derive": {"delaySeconds.inner": len}}, "`derive` names spec.forProvider.delaySeconds.inner"),
        ({"region_field": "regoin"}, "`region_field` names spec.forProvider.regoin"),
        ({"batch": ByListing(omits=["nope"])}, "`batch` names spec.forProvider.nope"),
        ({"update": [Replace("set", [], member="", within="nope")]}, "spec.forProvider.nope"),
        ({"update": [Patch("set", ["delaySeconds"], operation="id")]}, "needs `update_has_ended`"),
        ({"update": [Patch("set", "delaySeconds")]}, "the fields of `update` must be a list"),
        ({"update": Patch("set", ["delaySeconds"])}, "`update` must be a list"),
        ({"update": [len]}, "`update` is a plain function"),
        ({"not_found": "NotFound"}, "`not_found` must be a list"),
        ({"naming": Assigned}, "`naming` must be an instance"),
        ({"naming": Assigned(adopt=True)}, "`adopt` needs `find`"),
        ({"derive_status": {"arn": len}}, "status.atProvider.arn"),
        ({"naming": Assigned(ByTag())}, "ByTag needs a `listing`; ByTag needs `tags`"),
        ({"parameters": model(Annotated[int | None, CreateOnly, Clearable()])}, "rules is marked both"),
        ({"parameters": model(Annotated[list[Rule] | None, Key("name")])}, "rules has the Key name"),
        ({"parameters": model(list[model(Annotated[int | None, LateInit])] | None)}, "rules is a list"),
        ({"parameters": model(model(Annotated[int | None, Identity]) | None)}, "rules.rules is marked Identity"),
    ],
)
def test_a_wrong_declaration_names_its_kind_and_field(parts, message):
    with pytest.raises(Failure, match="sqs Widget") as refusal:
        declare(**parts)
    assert message in str(refusal.value)


async def test_a_context_that_reads_can_neither_write_nor_be_changed():
    blank = dict.fromkeys(field.name for field in dataclasses.fields(Context))
    ctx = Context(**blank | {"trace": Trace()}).but(changed=frozenset(["a"]), passwords={"a": "b"})
    for write in (ctx.call("delete_queue"), ctx.checkpoint()):
        with pytest.raises(PermissionError, match="while only reading"):
            await write
    with pytest.raises(dataclasses.FrozenInstanceError):
        ctx.item = {}


def test_the_older_keyword_still_works():
    assert Health(doomed=True) == Health(pending_deletion=True)
    assert Health(doomed=True)._replace(busy=True).doomed


def test_only_the_record_changes_itself_and_only_the_reconciler_asks_it_to():
    methods = {
        name for name, value in vars(Record).items() if getattr(value, "__annotations__", {}).get("return", 0) is None
    }
    assert "begin_create" in methods
    wrong = []
    for file in (ROOT / "provider_aws").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Attribute) and ast.unparse(node.value).rpartition(".")[2] == "record":
                is_engine_or_kind = file.relative_to(ROOT).parts[1] in ("aws", "controllers")
                if isinstance(node.ctx, ast.Store) or (node.attr in methods and is_engine_or_kind):
                    wrong.append(f"{file}:{node.lineno}")
    assert wrong == []


def test_the_kubernetes_library_loads_without_its_generated_models():
    """They would cost 40 MiB. This fails if the library comes to need them, or loads them in another way."""
    script = """
import asyncio, sys
from provider_aws.runtime.kubeconfig import log_in
from tests.unit.test_kube_client import config_of
print(asyncio.run(log_in(config_of("https://127.0.0.1:1"))).host, sum(".client.models." in it for it in sys.modules))
"""
    printed = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert printed.stdout == "https://127.0.0.1:1 0\n"


async def test_all_clients_share_one_copy_of_the_certificates(monkeypatch):
    """Each would cost a megabyte. This fails if the SDK comes to build its TLS contexts elsewhere."""
    built, build = [], AIOHTTPSession._build_verify_context
    monkeypatch.setattr(_SharedTrust, "_contexts", {})
    monkeypatch.setattr(AIOHTTPSession, "_build_verify_context", lambda self: built.append(self) or build(self))
    for _ in range(3):
        await (await _SharedTrust()._create_connector(None)).close()
    assert len(built) == 1


def test_models_are_loaded_without_their_prose():
    assert operation("sqs", "create_queue").documentation == ""


def test_a_search_leaves_nothing_for_the_garbage_collector():
    search("a[?b].c", {})
    gc.collect()
    assert search("a[?b].c", {"a": [{"b": True, "c": 1}]}) == [1]
    assert gc.collect() == 0
