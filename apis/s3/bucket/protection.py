"""The settings that guard a bucket's data. Removing one from the spec leaves it as it is."""

from typing import Annotated, Any, Literal

from apis.markers import AwsDefault, Matches, Reference
from apis.meaning import NameOrArn
from apis.model import Model


class PublicAccessBlockConfiguration(Model):
    blockPublicAcls: bool | None = None
    blockPublicPolicy: bool | None = None
    ignorePublicAcls: bool | None = None
    restrictPublicBuckets: bool | None = None


class DefaultEncryption(Model):
    kmsMasterKeyId: Annotated[str | None, Reference("kms/Key"), NameOrArn] = None
    sseAlgorithm: str


class EncryptionRule(Model):
    applyServerSideEncryptionByDefault: DefaultEncryption
    bucketKeyEnabled: bool | None = None


class ServerSideEncryptionConfiguration(Model):
    rules: list[EncryptionRule]


class VersioningConfiguration(Model):
    mfaDelete: Annotated[Literal["Enabled", "Disabled"] | None, AwsDefault("Disabled")] = None
    status: Literal["Enabled", "Suspended"] | None = None


class DefaultRetention(Model):
    days: int | None = None
    mode: Literal["GOVERNANCE", "COMPLIANCE"]
    years: int | None = None


class ObjectLockRule(Model):
    defaultRetention: DefaultRetention | None = None


def _retention(rule: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in rule.get("defaultRetention", {}).items() if value}


SameRetention = Matches(lambda wanted, actual: _retention(wanted) == _retention(actual))
