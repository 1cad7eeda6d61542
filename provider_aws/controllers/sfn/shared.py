from provider_aws.aws.declare import Derived, Tags

TAGS = Tags("tag_resource", "untag_resource", "list_tags_for_resource", target=lambda ctx: {"resourceArn": ctx.name})


def arn_of(resource_type: str) -> Derived:
    return Derived(lambda ctx: ctx.arn(f"{resource_type}:{ctx.spec['name']}", "states"))
