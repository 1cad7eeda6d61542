"""What all kinds share, and the way from an object to its Handle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from provider_aws.aws.drivers.driver import Driver
from provider_aws.aws.engine.accounts import Accounts
from provider_aws.aws.engine.handle import Handle
from provider_aws.aws.engine.idle_polls import IdlePolls
from provider_aws.aws.engine.location import find_location
from provider_aws.aws.engine.poll_groups import PollGroups
from provider_aws.aws.sdk.calls import Caller
from provider_aws.aws.sdk.transport import ReadPool
from provider_aws.aws.target.session import Admission, Session, WriteAccess
from provider_aws.aws.target.siblings import Siblings
from provider_aws.managed.cluster.cluster import Cluster
from provider_aws.managed.model.external import Checkpoint
from provider_aws.managed.model.policies import Policies
from provider_aws.managed.model.resource import Managed
from provider_aws.runtime.limiter import TokenBucket
from provider_aws.runtime.secrets import Secrets


class Engine:
    def __init__(self, cluster: Cluster, secrets: Secrets | None, before_write: Callable[[], None]) -> None:
        """With no `secrets` nothing can be written. `before_write` may raise to stop a write to AWS."""
        rate = cluster.options.max_reconcile_rate
        self._cluster, self._secrets, self._limit = cluster, secrets, TokenBucket(rate, burst=10 * rate)
        self._siblings = Siblings(cluster)
        caller = Caller(before_write=before_write, limits_replies=not cluster.options.planning, read_pool=ReadPool())
        self.accounts = Accounts(cluster, caller)
        self.poll_groups = PollGroups(cluster)
        self.idle_polls = IdlePolls(cluster, self.accounts, self.poll_groups, self._limit)

    async def open(self, driver: Driver, managed: Managed, policies: Policies, checkpoint: Checkpoint | None) -> Handle:
        schema, location = driver.schema, await find_location(self.accounts, driver, managed)
        identity = {field.name for field in schema.identity}
        revealed = managed.secrets.revealed(managed.spec)
        spec = {name: value for name, value in revealed.items() if name not in identity} | location.identity
        if location.region and schema.region_field in schema.parameters.children:
            spec[schema.region_field] = location.region
        tags = (
            (location.config.get("defaultTags") or {}) | driver.reader.tags_in_spec(spec) if schema.takes_tags else {}
        )
        # The Go provider copied AWS's own tags into specs, and AWS refuses to be given them.
        tags = {key: value for key, value in tags.items() if not key.startswith("aws:")}
        # Those who wait for the shared rate limit take turns, so that one with many retries cannot use it all.
        admission = Admission(partial(self._limit.take, (managed.id.namespace, location.account.id, location.region)))
        session = Session(
            self._cluster, location.account, location.realm, self._siblings, admission, managed.secrets.spellings()
        )
        access = WriteAccess(self._secrets, checkpoint) if self._secrets and checkpoint else None
        handle = Handle(driver, managed, policies, location, session, access, self._secrets, spec, tags)
        return _respelled(handle) if schema.claim_is_identity and location.changes else handle


def _respelled(handle: Handle) -> Handle:
    """With the spec's identity fields in place of the record's, if both name the same resource."""
    schema, location = handle.driver.schema, handle.location
    asked = schema.identity_of(handle.managed.spec)
    spec = {name: value for name, value in handle.spec.items() if name not in location.identity} | asked
    there = replace(location, identity=asked, record=location.record | {"spec": asked}, changes=[])
    other = replace(handle, spec=spec, location=there)
    return other if other.claim(other.target()) == handle.claim(handle.target()) else handle
