import json

import pytest

from provider_aws.planning.iam_policy import actions_of
from tests.harness.examples import file_of


def actions(run, *flags):
    return {action for each in json.loads(run("iam-policy", *flags).stdout)["Statement"] for action in each["Action"]}


def test_manifests_give_the_policy_of_their_kinds(run):
    reads = {"sqs:GetQueueAttributes", "sqs:GetQueueUrl", "sqs:ListQueueTags", "sqs:ListQueues"}
    writes = {"sqs:CreateQueue", "sqs:DeleteQueue", "sqs:SetQueueAttributes", "sqs:TagQueue", "sqs:UntagQueue"}
    assert actions(run, "-f", file_of("sqs/Queue")) == reads | writes
    assert actions(run, "--kinds=sqs", "--observe-only") == reads


def test_only_writing_passes_a_role(run):
    assert "iam:PassRole" in actions(run, "--kinds=eks/Cluster") - actions(run, "--kinds=eks/Cluster", "--observe-only")


@pytest.mark.parametrize(
    ("service", "call", "expected"),
    [
        ("s3", "head_bucket", ["s3:ListBucket"]),
        ("s3", "delete_bucket_cors", ["s3:PutBucketCORS"]),
        ("s3", "get_bucket_encryption", ["s3:GetEncryptionConfiguration"]),
        ("s3", "delete_bucket_policy", ["s3:DeleteBucketPolicy"]),
        ("apigatewayv2", "update_route", ["apigateway:PATCH"]),
        ("cloudfront", "create_distribution_with_tags", ["cloudfront:CreateDistribution", "cloudfront:TagResource"]),
        ("elbv2", "create_rule", ["elasticloadbalancing:CreateRule"]),
        ("efs", "create_file_system", ["elasticfilesystem:CreateFileSystem"]),
        ("stepfunctions", "create_activity", ["states:CreateActivity"]),
        ("docdb", "create_db_cluster", ["rds:CreateDBCluster"]),
        ("ecr", "create_repository", ["ecr:CreateRepository"]),
    ],
)
def test_actions_that_are_not_named_like_their_operation(service, call, expected):
    assert list(actions_of(service, call)) == expected
