from provider_aws.aws.declare import Tags, by_arn

TAGS = Tags("tag_resource", "untag_resource", target=by_arn("Arn", "Arn"))
