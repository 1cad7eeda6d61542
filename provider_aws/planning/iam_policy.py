"""The IAM policy that kinds need, from the calls that they declare."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Protocol

from provider_aws.aws.schema.kind_schema import KindSchema
from provider_aws.aws.sdk.models import is_read, operation
from provider_aws.planning.iam.narrowing import Narrowed
from provider_aws.planning.iam.principals import principals_of
from provider_aws.planning.iam.secret_reads import DECRYPT, reads_secrets
from provider_aws.runtime.documents import Json

PASS_ROLE = "iam:PassRole"
IMPORT_ACTIONS = ("cloudformation:ListStackResources", "cloudformation:ListStacks")
"""With these `import` tells what a stack manages."""

_ANY = "*"

# An S3 setting's name in operations and in actions. Deleting one of these takes the right to put it.
_S3_SETTINGS = {
    "BucketAccelerateConfiguration": "AccelerateConfiguration",
    "BucketAnalyticsConfiguration": "AnalyticsConfiguration",
    "BucketCors": "BucketCORS",
    "BucketEncryption": "EncryptionConfiguration",
    "BucketIntelligentTieringConfiguration": "IntelligentTieringConfiguration",
    "BucketInventoryConfiguration": "InventoryConfiguration",
    "BucketLifecycle": "LifecycleConfiguration",
    "BucketLifecycleConfiguration": "LifecycleConfiguration",
    "BucketMetricsConfiguration": "MetricsConfiguration",
    "BucketNotificationConfiguration": "BucketNotification",
    "BucketOwnershipControls": "BucketOwnershipControls",
    "BucketReplication": "ReplicationConfiguration",
    "BucketTagging": "BucketTagging",
    "ObjectLockConfiguration": "BucketObjectLockConfiguration",
    "PublicAccessBlock": "BucketPublicAccessBlock",
}
_RENAMED = {
    "cloudfront:CreateDistributionWithTags": ("cloudfront:CreateDistribution", "cloudfront:TagResource"),
    "s3:DeleteObjects": ("s3:DeleteObject", "s3:DeleteObjectVersion"),
    "s3:HeadBucket": ("s3:ListBucket",),
    "s3:ListBuckets": ("s3:ListAllMyBuckets",),
    "s3:ListMultipartUploads": ("s3:ListBucketMultipartUploads",),
    "s3:ListObjectVersions": ("s3:ListBucketVersions",),
    "sts:GetCallerIdentity": (),
    "tagging:GetResources": ("tag:GetResources",),
}


def actions_of(service: str, call: str) -> tuple[str, ...]:
    model = operation(service, call)
    prefix, name = model.service_model.signing_name, model.name
    if prefix == "cloudcontrolapi":
        prefix = "cloudformation"
    elif prefix == "apigateway":  # Its actions are HTTP's verbs.
        name = model.http["method"]
    elif prefix == "s3":
        verb = next((verb for verb in ("Get", "List", "Put", "Delete") if name.startswith(verb)), "")
        if setting := _S3_SETTINGS.get(name.removeprefix(verb).removesuffix("s" if verb == "List" else "")):
            name = ("Get" if verb in ("Get", "List") else "Put") + setting
    return _RENAMED.get(f"{prefix}:{name}", (f"{prefix}:{name}",))


class Kind(Protocol):
    @property
    def schema(self) -> KindSchema: ...


@dataclass
class Grants:
    """What a policy allows, gathered from one kind or object after another."""

    _resources: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _principals: set[str] = field(default_factory=set)

    def allow(self, actions: Iterable[str], narrowed: Narrowed | None = None) -> None:
        for action in actions:
            own = (arns for scope, arns in (narrowed or {}).items() if scope.covers(action))
            self._resources[action] |= next(own, {_ANY})

    def allow_on(self, arn: str, *actions: str) -> None:
        for action in actions:
            self._resources[action].add(arn)

    def manage(self, kind: KindSchema, narrowed: Narrowed | None = None, cloud_control_type: str | None = None) -> bool:
        """Returns False if it passes roles to services that are not known, and so to any."""
        actions = managing_actions(kind)
        self.allow(actions - {PASS_ROLE}, narrowed)
        if PASS_ROLE not in actions:
            return True
        principals = principals_of(kind, cloud_control_type)
        self._principals |= principals or {_ANY}
        return bool(principals)

    def observe(self, kind: KindSchema, narrowed: Narrowed | None = None, read_secrets: bool = False) -> set[str]:
        """Returns the actions that are withheld."""
        actions = _observing_actions(kind)
        if read_secrets:  # What a customer's key encrypts is read only with the right to use that key.
            self.allow(actions | (managing_actions(kind) & {DECRYPT}), narrowed)
            return set()
        withheld = set(filter(reads_secrets, actions))
        self.allow(actions - withheld, narrowed)
        return withheld

    def empty(self, kind: KindSchema, narrowed: Narrowed | None = None) -> None:
        self.allow(_actions(kind, kind.emptying_calls), narrowed)

    def is_open(self, action: str) -> bool:
        return _ANY in self._resources.get(action, ())

    def policy(self) -> Json:
        services = groupby(sorted(self._resources), lambda action: action.partition(":")[0])
        statements = [each for service, actions in services for each in self._statements(service, actions)]
        if self._principals:
            limit = {"Condition": {"StringEquals": {"iam:PassedToService": sorted(self._principals)}}}
            statements.append(_statement("PassRole", [PASS_ROLE], _ANY) | ({} if _ANY in self._principals else limit))
        return {"Version": "2012-10-17", "Statement": statements}

    def _statements(self, service: str, actions: Iterable[str]) -> Iterator[Json]:
        """One for what is open, and one for each set of resources with the same actions, so that no ARN repeats."""
        sid, by_resource, by_actions = service.title().replace("-", ""), defaultdict(list), defaultdict(list)
        for action in actions:
            for resource in {_ANY} if self.is_open(action) else self._resources[action]:
                by_resource[resource].append(action)
        if _ANY in by_resource:
            yield _statement(sid, by_resource.pop(_ANY), _ANY)
        for resource in sorted(by_resource):
            by_actions[tuple(by_resource[resource])].append(resource)
        for number, (own, resources) in enumerate(by_actions.items(), 1):
            yield _statement(f"{sid}Named{number}", list(own), resources)


def policy_for(kinds: Iterable[Kind], observe_only: Iterable[Kind] = (), emptied: Iterable[Kind] = ()) -> Json:
    """For resources of any name. Only the kinds that are to be `emptied` may delete what their resources hold."""
    grants = Grants()
    for each in kinds:
        grants.manage(each.schema)
    for each in observe_only:
        grants.observe(each.schema)
    for each in emptied:
        grants.empty(each.schema)
    return grants.policy()


@cache
def managing_actions(kind: KindSchema) -> frozenset[str]:
    return _actions(kind, kind.calls, (*kind.permissions, *kind.read_permissions))


@cache
def _observing_actions(kind: KindSchema) -> frozenset[str]:
    return _actions(kind, filter(is_read, kind.calls), kind.read_permissions)


def _actions(kind: KindSchema, calls: Iterable[str], besides: Iterable[str] = ()) -> frozenset[str]:
    actions = (*besides, *(action for call in calls for action in actions_of(kind.service, call)))
    # AWS's schemas spell an action in any case, and list an empty one where a handler needs none.
    parts = (action.strip().partition(":") for action in actions)
    spelt = (f"{service.lower()}:{name}" for service, _, name in parts if name)
    return frozenset(PASS_ROLE if action.lower() == PASS_ROLE.lower() else action for action in spelt)


def _statement(sid: str, actions: list[str], resources: str | list[str]) -> Json:
    return {"Sid": sid, "Effect": "Allow", "Action": actions, "Resource": resources}
