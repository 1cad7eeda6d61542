"""A simulation that runs a declared kind on the real engine. Its account is a dict of boxes."""

import asyncio
from types import SimpleNamespace
from typing import Annotated

from apis.common import SecretKeySelector
from apis.markers import Clearable, CreateOnly, LateInit, Local
from apis.model import Api, Model
from provider_aws.aws.declare import AwsKind, Password, uses
from provider_aws.aws.drivers.declared import declared_driver
from provider_aws.aws.engine.connector import AwsConnector
from provider_aws.aws.engine.engine import Engine
from provider_aws.runtime.kube import Key
from tests.reconciler.simulation import Simulation

OUT = Key("apps", "out")
TO_OUT = {"writeConnectionSecretToRef": OUT._asdict()}
GENERATED = [Password("password", generate=lambda _: True)]


class Parameters(Model):
    region: Annotated[str | None, Local] = None
    size: int | None = None
    zone: Annotated[str | None, CreateOnly] = None
    tier: Annotated[str | None, LateInit] = None
    note: Annotated[str | None, Clearable()] = None
    password: SecretKeySelector | None = None


class Observation(Model):
    size: int | None = None


class Declared(Simulation):
    def __init__(self, parts=(), **options):
        """`parts` replace those of the kind. They may be a function of this simulation."""
        self.boxes, self.sent, self._parts = {}, [], parts
        super().__init__(**options)

    def apply(self, name, for_provider=None, **more):
        super().apply(name, {"region": "us-east-1", "size": 1} | (for_provider or {}), **more)

    def calls(self):
        return [method for method, _ in self.sent]

    def vaults(self):
        return [self.secrets.text(key) for key in self.secrets if key.name.startswith("provider-aws-vault")]

    def connector(self, cluster):
        async def config(*_):
            return {"spec": {"defaultScope": OUT.namespace}}

        async def sign_in(*_):
            return SimpleNamespace(
                id="1", partition="aws", global_region="us-east-1", call=self._call, key_aliases={}
            ), {}

        cluster.config = config
        engine = Engine(cluster, self.secrets, lambda: None)
        engine.accounts = SimpleNamespace(open=sign_in)
        return AwsConnector(engine, declared_driver(self._kind()))

    async def _call(self, region, service, method, params, hidden, repeat):
        self.sent.append((method, params))
        return {}

    def _kind(self):
        @uses("get_queue_url")
        async def read(ctx):
            await asyncio.sleep(0.03)
            return dict(self.boxes[ctx.name]) if ctx.name in self.boxes else None

        @uses("create_queue", fields=["size", "zone"])
        async def create(ctx):
            await ctx.call("create_queue", Name=ctx.name, **ctx.passwords)
            self.boxes[ctx.name] = {"size": ctx.spec["size"], "zone": ctx.spec.get("zone")} | ctx.passwords

        @uses("set_queue_attributes", fields=["size", "password"])
        async def update(ctx):
            await ctx.call("set_queue_attributes", Size=ctx.spec["size"], **ctx.passwords)
            self.boxes[ctx.name] |= {"size": ctx.spec["size"]} | ctx.passwords

        @uses("delete_queue")
        async def delete(ctx):
            await ctx.call("delete_queue", Name=ctx.name)
            del self.boxes[ctx.name]

        api = Api(kind="Thing", doc="", parameters=Parameters, observation=Observation)
        parts = {"read": read, "create": create, "update": [update], "delete": delete}
        parts |= dict(self._parts(self) if callable(self._parts) else self._parts)
        return AwsKind(api=api, service="sqs", **parts)
