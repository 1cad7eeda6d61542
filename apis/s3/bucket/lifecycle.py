from datetime import datetime
from typing import Annotated, Any, Literal

from apis.markers import Exclusive, Matches, Schema, Wire
from apis.model import Model
from apis.s3.bucket.filters import Filter, FilterOrPrefix, SameObjects, Status, Tag

StorageClass = Literal["GLACIER", "GLACIER_IR", "STANDARD_IA", "ONEZONE_IA", "INTELLIGENT_TIERING", "DEEP_ARCHIVE"]


class AbortIncompleteMultipartUpload(Model):
    daysAfterInitiation: int


class Expiration(Model):
    date: datetime | None = None
    days: Annotated[int | None, Schema(minimum=1)] = None
    expiredObjectDeleteMarker: bool | None = None


def _expiry(expiration: dict[str, Any]) -> object:
    """A time includes the removal of delete markers."""
    date, days = expiration.get("date"), expiration.get("days")
    if date or days:
        return date and datetime.fromisoformat(date), days
    return bool(expiration.get("expiredObjectDeleteMarker"))


class AllOf(Model):
    prefix: str | None = None
    tags: list[Tag] | None = None


class LifecycleFilter(Filter):
    and_: Annotated[AllOf | None, Wire("and")] = None


class NoncurrentVersionExpiration(Model):
    noncurrentDays: int | None = None


class NoncurrentVersionTransition(Model):
    noncurrentDays: Annotated[int | None, Exclusive] = None
    storageClass: StorageClass


class Transition(Model):
    date: Annotated[datetime | None, Exclusive] = None
    days: Annotated[int | None, Exclusive, Schema(minimum=1)] = None
    storageClass: StorageClass


class LifecycleRule(Model):
    abortIncompleteMultipartUpload: Annotated[AbortIncompleteMultipartUpload | None, Exclusive] = None
    expiration: Annotated[Expiration | None, Exclusive, Matches(lambda a, b: _expiry(a) == _expiry(b))] = None
    filter: Annotated[LifecycleFilter | None, Exclusive, SameObjects, FilterOrPrefix] = None
    id: str | None = None
    noncurrentVersionExpiration: Annotated[NoncurrentVersionExpiration | None, Exclusive] = None
    noncurrentVersionTransitions: Annotated[list[NoncurrentVersionTransition] | None, Exclusive] = None
    status: Status
    transitions: Annotated[list[Transition] | None, Exclusive] = None


class LifecycleConfiguration(Model):
    rules: list[LifecycleRule]
