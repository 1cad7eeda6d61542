from tests.harness.cases import ABSENT, Case
from tests.kinds.tags import STAGE, TEAM


def work_group(aws, it):
    tags = aws.athena.list_tags_for_resource(ResourceARN=f"arn:aws:athena:us-east-1:{aws.id}:workgroup/{it.name}")
    return aws.athena.get_work_group(WorkGroup=it.name)["WorkGroup"] | tags


CASES = [
    Case(
        kind="athena/WorkGroup",
        census=lambda aws, _: aws.athena.list_work_groups()["WorkGroups"],
        look=work_group,
        created={"Description": "An example", "Configuration": {"BytesScannedCutoffPerQuery": 10**9}, "Tags": TEAM},
        updated={
            "Description": ABSENT,
            "Configuration": {
                "BytesScannedCutoffPerQuery": ABSENT,
                "EnforceWorkGroupConfiguration": True,
                "PublishCloudWatchMetricsEnabled": True,
                "ResultConfiguration": {
                    "OutputLocation": "s3://example-bucket/queries/",
                    "EncryptionConfiguration": {"EncryptionOption": "SSE_S3", "KmsKey": ABSENT},
                },
            },
            "Tags": STAGE,
        },
        drift=lambda aws, it: aws.athena.update_work_group(
            WorkGroup=it.name, ConfigurationUpdates={"EnforceWorkGroupConfiguration": False}
        ),
    )
]
