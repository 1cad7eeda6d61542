"""Replication rules."""

from provider_aws.aws.declare import Context, Json
from provider_aws.controllers.s3.bucket.settings import PutOrDelete, filter_of, rules_in_both_forms, setting

_PATH, _PUT, _MEMBER = "replicationConfiguration", "put_bucket_replication", "ReplicationConfiguration"
_NEEDED_WITH_A_FILTER = {"Priority": 0, "DeleteMarkerReplication": {"Status": "Disabled"}}


def _document(ctx: Context) -> Json:
    pairs = rules_in_both_forms(ctx, _PATH, _PUT, _MEMBER)
    return {
        _MEMBER: {"Rules": [_NEEDED_WITH_A_FILTER | rule | {"Filter": filter_of(wanted)} for wanted, rule in pairs]}
    }


DETAILS = (setting("get_bucket_replication", _PATH, _MEMBER, ["ReplicationConfigurationNotFoundError"]),)
STEPS = (PutOrDelete(_PUT, _PATH, member=_MEMBER, delete="delete_bucket_replication", params=_document),)
