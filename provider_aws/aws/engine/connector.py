"""Joins a kind's driver to the reconciler."""

from provider_aws.aws.drivers.driver import Driver
from provider_aws.aws.engine.engine import Engine
from provider_aws.aws.engine.external import AwsExternal
from provider_aws.aws.engine.idle_polls import Fingerprint
from provider_aws.managed.model.external import Checkpoint
from provider_aws.managed.model.identity import ObjectId
from provider_aws.managed.model.policies import Policies
from provider_aws.managed.model.resource import Managed


class AwsConnector:
    def __init__(self, engine: Engine, driver: Driver) -> None:
        self._engine, self._driver, schema = engine, driver, driver.schema
        self.parameters, self.lag, self.polls_in_batches = schema.parameters, schema.lag, schema.batch_omits is not None
        self.needs_name = schema.naming.names_the_resource and not schema.naming.adopts

    def default_name(self, managed: Managed) -> str | None:
        return managed.id.name if self._driver.schema.naming.defaults_to_object_name else None

    async def is_unchanged(self, object_id: ObjectId, fingerprint: object) -> bool:
        assert isinstance(fingerprint, Fingerprint)
        return await self._engine.idle_polls.is_unchanged(object_id, self._driver.schema.service, fingerprint)

    async def connect(self, managed: Managed, policies: Policies, checkpoint: Checkpoint | None) -> AwsExternal:
        handle = await self._engine.open(self._driver, managed, policies, checkpoint)
        handle.session.reads.just_read = self._engine.idle_polls.just_read(managed.id, handle.location.account)
        return AwsExternal(handle, self._engine.poll_groups)
