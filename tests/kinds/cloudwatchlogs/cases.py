from tests.harness.cases import ABSENT, Case
from tests.kinds.tags import STAGE_MAP, TEAM_MAP


def log_group(aws, it):
    group = aws.logs.describe_log_groups(logGroupNamePrefix=it.name)["logGroups"][0]
    return group | aws.logs.list_tags_for_resource(resourceArn=group["arn"].removesuffix(":*"))


CASES = [
    Case(
        kind="cloudwatchlogs/LogGroup",
        census=lambda aws, _: aws.logs.describe_log_groups()["logGroups"],
        look=log_group,
        created={"logGroupName": "/example/application", "retentionInDays": 30, "tags": TEAM_MAP},
        updated={"retentionInDays": ABSENT, "kmsKeyId": lambda key: ":key/1234abcd" in key, "tags": STAGE_MAP},
        drift=lambda aws, it: aws.logs.put_retention_policy(logGroupName=it.name, retentionInDays=1),
    ),
]
