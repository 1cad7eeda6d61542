"""One signed-in identity: its credentials, its clients and its account id."""

import asyncio
import os
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple

from aiobotocore.credentials import AioCredentials, AioDeferredRefreshableCredentials
from botocore.exceptions import BotoCoreError

from apis.config import AssumeRole, ProviderConfigSpec
from provider_aws.aws.sdk.calls import Caller
from provider_aws.aws.sdk.clients import Clients, new_session
from provider_aws.aws.sdk.credentials_file import parse_credentials
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.models import home_region, partition_of
from provider_aws.aws.sdk.repeats import Repeat
from provider_aws.managed.model.errors import Failure
from provider_aws.runtime.documents import Json

_EKS_TOKEN_FILE = "/var/run/secrets/eks.amazonaws.com/serviceaccount/token"
_SESSION_NAME = "crossplane-provider-aws"
_FIRST_PAUSE = 0.5  # After a failed sign-in.

# STS is asked in the region of whoever needs the credentials, so that one region's outage stops no other.
_caller_region: ContextVar[str] = ContextVar("region")


class _FailedSignIn(NamedTuple):
    message: str
    at: float
    pause: float


def pod_region() -> str:
    return os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION") or ""


def profile_region() -> str:
    try:
        return pod_region() or new_session().get_config_variable("region") or ""
    except BotoCoreError as error:
        raise Failure(str(error)) from None


class Account:
    clients: Clients

    def __init__(self, spec: ProviderConfigSpec, caller: Caller) -> None:
        self.id = self.partition = ""
        self.expired = False
        self.used_at = 0.0
        self.key_aliases: dict[tuple[str, str], tuple[str, float]] = {}  # By region and alias: the key, and when.
        self.refused_at: dict[tuple[str, ...], float] = {}  # By region and calls, for the reads that are optional.
        self.unchanging: dict[str, tuple[object, Json]] = {}  # By ARN: a version, and what AWS never changes in one.
        self._spec, self._caller = spec, caller
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)  # By region, since one may hang.
        self._failed_sign_ins: dict[str, _FailedSignIn] = {}  # By region.
        self._chain: list[Clients] = []  # One for each role. Each gets its credentials through the one before it.

    @property
    def global_region(self) -> str:
        """The region whose partition's global services are meant."""
        spec, roles = self._spec, _roles(self._spec)
        if spec.endpoint and spec.endpoint.partitionId:
            return home_region(spec.endpoint.partitionId)
        if partition := self.partition or (roles and _arn_parts(roles[0].roleARN)[0]):
            return home_region(partition)
        return home_region(partition_of(pod_region())[0] if pod_region() else "aws")

    async def open(self, text: str | None, region: str, longest_pause: float) -> None:
        """Signs in. A failure is shared by all who ask during a pause, so that they do not each wait for STS."""
        _caller_region.set(region)
        if self.id:
            return
        async with self._opening[region]:
            if self.id:
                return
            failed = self._failed_sign_ins.get(region)
            if failed and time.monotonic() < failed.at + failed.pause:
                raise Failure(failed.message)
            try:
                await self._sign_in(text, region)
            except Failure as failure:
                pause = min(2 * failed.pause if failed else _FIRST_PAUSE, longest_pause)
                self._failed_sign_ins[region] = _FailedSignIn(str(failure), time.monotonic(), pause)
                raise

    async def _sign_in(self, text: str | None, region: str) -> None:
        """Each region that is asked first tries with a chain of its own, and the first to succeed is kept."""
        chain: list[Clients] = []
        try:
            arn = await self._first_link(chain, text)
            for role in _roles(self._spec):
                arn = role.roleARN
                self._link(chain, _renewed(self._assuming(chain[-1], role)))
            if await chain[-1].keys() and not arn:
                arn = (await self._caller.call(chain[-1], "", region, "sts", "get_caller_identity", {}))["Arn"]
            if not self.id:
                self.partition, self.id = _arn_parts(arn)
                self.clients, self._chain, chain = chain[-1], chain, []
        finally:
            await _close(chain)

    async def call(
        self, region: str, service: str, method: str, params: Json, secrets: set[str], repeat: Repeat | None = None
    ) -> Json:
        _caller_region.set(region)
        try:
            return await self._caller.call(self.clients, self.id, region, service, method, params, secrets, repeat)
        except AwsError as error:
            # The session was revoked, or a wrong clock hid its expiry. The next reconcile signs in again.
            self.expired = self.expired or error.code in ("ExpiredToken", "ExpiredTokenException", "RequestExpired")
            raise

    async def close(self) -> None:
        await _close(self._chain)

    def _link(self, chain: list[Clients], credentials: Any) -> None:
        chain.append(Clients(credentials, self._spec.endpoint))

    async def _first_link(self, chain: list[Clients], text: str | None) -> str | None:
        """Returns the ARN of its role, if it has one."""
        if text is not None:
            keys = parse_credentials(text)
            self._link(chain, AioCredentials(keys.access_key, keys.secret_key, keys.token))
            return None
        wish, token_file = self._spec.assumeRoleWithWebIdentity, os.environ.get("AWS_WEB_IDENTITY_TOKEN_FILE")
        if wish and not (self._spec.assumeRole or self._spec.assumeRoleARN):
            arn, session_name = wish.roleARN, wish.roleSessionName
        elif token_file and "AWS_ROLE_ARN" in os.environ and "AWS_ACCESS_KEY_ID" not in os.environ:
            # The SDK would do the same, but not at the configured endpoint.
            arn, session_name = os.environ["AWS_ROLE_ARN"], os.environ.get("AWS_ROLE_SESSION_NAME")
        else:
            self._link(chain, await _default_chain())
            return None
        _arn_parts(arn)
        self._link(chain, None)
        unsigned = chain[-1]

        async def assume() -> Json:
            token = Path(token_file or _EKS_TOKEN_FILE).read_text().strip()  # The kubelet renews it.
            params = {"RoleArn": arn, "RoleSessionName": session_name or _SESSION_NAME, "WebIdentityToken": token}
            return await self._caller.call(
                unsigned, "", _caller_region.get(), "sts", "assume_role_with_web_identity", params, [token]
            )

        self._link(chain, _renewed(assume))
        return arn

    def _assuming(self, clients: Clients, role: AssumeRole) -> Callable[[], Awaitable[Json]]:
        _arn_parts(role.roleARN)
        params = {
            "RoleArn": role.roleARN,
            "RoleSessionName": _SESSION_NAME,
            "ExternalId": role.externalID,
            "Tags": [{"Key": tag.key, "Value": tag.value} for tag in role.tags or ()],
            "TransitiveTagKeys": role.transitiveTagKeys,
        }
        given = {name: value for name, value in params.items() if value}
        return lambda: self._caller.call(clients, "", _caller_region.get(), "sts", "assume_role", given)


async def _close(chain: list[Clients]) -> None:
    while chain:
        await chain.pop().close()


def _roles(spec: ProviderConfigSpec) -> list[AssumeRole]:
    first = spec.assumeRole or (AssumeRole(externalID=spec.externalID) if spec.assumeRoleARN else None)
    roles = [first.model_copy(update={"roleARN": first.roleARN or spec.assumeRoleARN})] if first else []
    return roles + (spec.assumeRoleChain or [])


def _arn_parts(arn: str | None) -> tuple[str, str]:
    """The partition and the account."""
    if not arn:
        raise Failure("a RoleARN must be set to assume an IAM Role")
    parts = arn.split(":")
    if len(parts) < 6 or parts[0] != "arn" or not parts[4].isalnum():
        raise Failure(f'"{arn}" is not the ARN of a role')
    return parts[1], parts[4]


def _renewed(assume: Callable[[], Awaitable[Json]]) -> Any:
    """Credentials that the SDK renews a quarter of an hour before they expire."""

    async def fetch() -> Json:
        keys = (await assume())["Credentials"]
        return {
            "access_key": keys["AccessKeyId"],
            "secret_key": keys["SecretAccessKey"],
            "token": keys["SessionToken"],
            "expiry_time": keys["Expiration"].isoformat(),
        }

    return AioDeferredRefreshableCredentials(fetch, "sts")


async def _default_chain() -> Any:
    """Variables, profiles, EKS Pod Identity and the instance's role."""
    try:
        credentials = await new_session().get_credentials()
    except (BotoCoreError, OSError, ValueError) as error:
        raise Failure(f"cannot get the pod's credentials: {error}") from None
    if credentials is None:
        raise Failure("the source is InjectedIdentity, and no AWS credentials were found in the environment")
    return credentials
