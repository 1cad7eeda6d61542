"""Observes a resource again and again, each time with one optional member taken out of AWS's replies."""

import contextlib
import copy
from unittest import mock

from provider_aws.aws.drivers.declared import declared_driver
from provider_aws.aws.engine.connector import AwsConnector
from provider_aws.aws.sdk.account import Account
from provider_aws.aws.sdk.models import operation
from provider_aws.controllers.table import table
from provider_aws.managed.cluster.references import resolve
from provider_aws.managed.model.errors import Failure, Waiting
from provider_aws.managed.model.observation import Observation
from provider_aws.managed.model.policies import policies_of
from provider_aws.managed.model.resource import Managed
from provider_aws.planning.view import Access, open_view
from tests.harness.planning import run_in_account
from tests.witnesses.requests import violations_in


def optional_members(value, shape, path=()):
    if shape.type_name == "structure" and not shape.is_document_type:
        for name in value.keys() & shape.members.keys():
            if name not in shape.required_members:
                yield (*path, name)
            yield from optional_members(value[name], shape.members[name], (*path, name))
    elif shape.type_name == "list":
        for at, item in enumerate(value[:2]):
            yield from optional_members(item, shape.member, (*path, at))


def without(reply, path):
    holder = reply = copy.deepcopy(reply)
    for step in path[:-1]:
        holder = holder[step]
    del holder[path[-1]]
    return reply


def _lacks_a_member(service, method, params):
    sent = {name: value for name, value in params.items() if value is not None}
    return any(each.rule == "required" for each in violations_in(service, method, sent))


def assert_survives_missing_members(it):
    crashes = run_in_account(it.site.aws, _crashes(it))
    assert not crashes, "a reply that lacks one of these members must raise nothing:\n" + "\n".join(crashes)


async def _crashes(it):
    replies, changed, send, crashes = {}, {}, Account.call, []

    async def replay(self, region, service, method, params, secrets, repeat):
        key = service, method, repr((region, params))
        if key not in replies:
            if changed and _lacks_a_member(service, method, params):
                raise Failure("the SDK refuses it")  # It follows from our own change, so the layer must not count it.
            replies[key] = await send(self, region, service, method, params, secrets)
        return changed[key] if key in changed else replies[key]

    async def observe():
        managed, connector = (
            Managed(it.site.scope.type_of(row), it.obj),
            AwsConnector(engine, declared_driver(row.load())),
        )
        await resolve(view, managed, connector.parameters)
        external = await connector.connect(managed, policies_of(it.obj["spec"], True), None)
        seen = await external.observe(allow_batch=False)
        return isinstance(seen, Observation) and await external.report(seen, {}, refresh=True)

    row = table()[it.kind]
    async with open_view(Access(aws_endpoint=it.site.aws.layer.url)) as (view, engine):
        with mock.patch.object(Account, "call", replay):
            assert await observe()
            for key, reply in list(replies.items()):
                for path in optional_members(reply, operation(*key[:2]).output_shape):
                    changed = {key: without(reply, path)}
                    try:
                        with contextlib.suppress(Failure, Waiting):
                            await observe()
                    except Exception as error:
                        crashes.append(f"{key[1]} {'.'.join(map(str, path))}: {error!r}")
    return crashes
