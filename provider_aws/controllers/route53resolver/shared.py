"""What endpoints and rules have in common."""

from provider_aws.aws.declare import Assigned, Context, InListing, Json, Tags, by_arn

BY_REQUEST_ID = Assigned(InListing("CreatorRequestId"))
NOT_FOUND = frozenset({"ResourceNotFoundException"})
TAGS = Tags("tag_resource", "untag_resource", "list_tags_for_resource", target=by_arn("ResourceArn", "Arn"))


def request_id(ctx: Context) -> Json:
    return {"CreatorRequestId": ctx.token}


def largest_pages(_: Context) -> Json:
    return {"MaxResults": 100}
