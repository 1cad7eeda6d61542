import json
from fnmatch import fnmatchcase

import pytest
import yaml
from moto.iam.policy_validation import IAMPolicyDocumentValidator

from provider_aws.planning.iam_policy import actions_of
from tests.harness.examples import file_of

HERE = "us-east-1:123456789012"


def statements(run, *flags, objects=()):
    result = run("iam-policy", *flags, *["-f", "-"] * bool(objects), stdin=yaml.safe_dump_all(objects))
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["Statement"], result.stderr


def actions(run, *flags, objects=()):
    return {action for each in statements(run, *flags, objects=objects)[0] for action in each["Action"]}


def example(kind, name, external=None, spec=None, **fields):
    """A field that is None is removed."""
    documents = yaml.safe_load_all(file_of(kind).read_text())
    obj = next(each for each in documents if each["kind"] == kind.partition("/")[2])
    obj["metadata"] = {"name": name, "annotations": {"crossplane.io/external-name": external} if external else {}}
    own = {key: value for key, value in (obj["spec"]["forProvider"] | fields).items() if value is not None}
    return obj | {"spec": {"forProvider": own, **(spec or {})}}


def resources_of(statement):
    return [statement["Resource"]] if isinstance(statement["Resource"], str) else statement["Resource"]


def allows(found, action, arn):
    return any(action in each["Action"] and any(fnmatchcase(arn, it) for it in resources_of(each)) for each in found)


def grants(found):
    return {
        (action, resource, str(each.get("Condition")))
        for each in found
        for action in each["Action"]
        for resource in resources_of(each)
    }


def accepted_statements(paths):
    """Of files that are within IAM's limit, and that moto's copy of IAM's grammar accepts."""
    found = []
    for text in (path.read_text() for path in paths):
        assert len("".join(text.split())) <= 6144
        IAMPolicyDocumentValidator(text).validate()
        own = json.loads(text)["Statement"]
        assert len({each["Sid"] for each in own if each["Sid"].isalnum()}) == len(own)
        found += own
    return found


def test_manifests_give_the_policy_of_their_kinds(run):
    reads = {"sqs:GetQueueAttributes", "sqs:GetQueueUrl", "sqs:ListQueueTags", "sqs:ListQueues", "tag:GetResources"}
    writes = {"sqs:CreateQueue", "sqs:DeleteQueue", "sqs:SetQueueAttributes", "sqs:TagQueue", "sqs:UntagQueue"}
    stacks = {"cloudformation:ListStacks", "cloudformation:ListStackResources"}
    assert actions(run, "-f", file_of("sqs/Queue")) == reads | writes
    assert actions(run, "--kinds=sqs", "--observe-only") == reads | stacks


def test_a_long_policy_is_divided_and_allows_the_same(run, tmp_path):
    objects = [example("s3/Bucket", f"bucket-with-a-long-name-{number}") for number in range(400)]
    flags = "--kinds=ec2,rds,eks,iam,AWS::EC2::*"
    whole, warning = statements(run, flags, objects=objects)
    assert "--output-dir" in warning
    result = run("iam-policy", flags, "-f", "-", "--output-dir=a/b", stdin=yaml.safe_dump_all(objects))
    paths = [tmp_path / line for line in result.stdout.splitlines()]
    assert sorted(paths) == sorted((tmp_path / "a/b").iterdir())
    parts = accepted_statements(paths)
    assert grants(parts) == grants(whole)
    assert {"Ec2Part2", "S3Named1Part2"} <= {each["Sid"].partition("Sum")[0] for each in parts}
    assert f"These are {len(paths)} policies; a role takes 10" in result.stderr


def test_only_its_own_files_are_replaced_or_removed(run, tmp_path):
    def write(kinds):
        return run("iam-policy", f"--kinds={kinds}", "--output-dir=out")

    def contents():
        return {path.name: path.read_text() for path in folder.iterdir()}

    (folder := tmp_path / "out").mkdir()
    others = {"notes.json": "{}", "provider-aws-90.json": "[1]"}
    for name, text in others.items():
        (folder / name).write_text(text)
    assert "a role takes" not in write("ec2,rds").stderr
    assert "Removed out/provider-aws-2.json" in write("sqs").stderr
    own = folder / "provider-aws-1.json"
    assert contents() == others | {own.name: own.read_text()}

    own.write_text(own.read_text().replace("sqs:CreateQueue", "sqs:PurgeQueue"))
    before, refused = contents(), write("ec2,rds")
    assert (refused.returncode, contents()) == (1, before)
    assert "did not write provider-aws-1.json" in refused.stderr
    assert "cannot write to out/notes.json" in run("iam-policy", "--kinds=sqs", "--output-dir=out/notes.json").stderr


def test_an_observer_reads_no_secret_unless_asked(run):
    kinds = "--kinds=secretsmanager,rds,AWS::SSM::Parameter,AWS::RUM::AppMonitor,AWS::ApiGatewayV2::Api"
    found, note = statements(run, kinds, "--observe-only")
    asked = actions(run, kinds, "--observe-only", "--read-secrets") - {it for each in found for it in each["Action"]}
    assert asked == {
        *("dynamodb:BatchGetItem", "dynamodb:GetItem", "kms:Decrypt", "secretsmanager:GetSecretValue"),
        *("s3:GetObject", "s3:GetObjectAcl", "s3:getObject", "ssm:GetParameters"),
    }
    assert "--read-secrets" in note and "ssm.awscc/Parameter" in note


def test_an_object_that_only_observes_gets_neither_writes_nor_its_value(run):
    objects = [
        example("secretsmanager/Secret", "ours"),
        example("secretsmanager/Secret", "theirs", spec={"managementPolicies": ["Observe", "LateInitialize"]}),
    ]
    found, _ = statements(run, objects=objects)
    ours, theirs = (f"arn:aws:secretsmanager:{HERE}:secret:{name}-a1B2c3" for name in ("ours", "theirs"))
    assert allows(found, "secretsmanager:DescribeSecret", theirs)
    for action in ("secretsmanager:GetSecretValue", "secretsmanager:DeleteSecret"):
        assert allows(found, action, ours) and not allows(found, action, theirs)


def test_roles_are_passed_only_to_the_services_concerned(run):
    def passing(*flags):
        found, note = statements(run, *flags)
        return [each for each in found if "iam:PassRole" in each["Action"]], note

    [limited], _ = passing("--kinds=lambda,sfn,AWS::Scheduler::Schedule")
    services = ["lambda.amazonaws.com", "scheduler.amazonaws.com", "states.amazonaws.com"]
    assert limited["Action"] == ["iam:PassRole"]
    assert limited["Condition"] == {"StringEquals": {"iam:PassedToService": services}}
    [unlimited], note = passing("--kinds=lambda,AWS::ECR::PullThroughCacheRule")
    assert "Condition" not in unlimited and "ecr.awscc/PullThroughCacheRule is not known" in note
    assert passing("--kinds=eks/Cluster", "--observe-only")[0] == []


def test_resources_are_narrowed_to_the_manifests_names(run, tmp_path):
    objects = [
        example("sqs/Queue", "unused", external="jobs"),
        example("sns/Topic", "topic", external=f"arn:aws:sns:{HERE}:jobs"),
        example("iam/Role", "jobs"),
        example("rds/DBInstance", "db", external="Jobs"),
        example("cloudwatchlogs/LogGroup", "logs", logGroupName="/app/jobs"),
        example("s3/Bucket", "jobs"),
        example("eks/NodeGroup", "jobs"),
    ]
    run("iam-policy", "-f", "-", "--force-delete", "--output-dir=out", stdin=yaml.safe_dump_all(objects))
    found = accepted_statements((tmp_path / "out").iterdir())
    anywhere, _ = statements(run, "--any-name", objects=objects)
    assert {each["Resource"] for each in anywhere} == {"*"}
    for action, arn in [
        ("sqs:DeleteQueue", f"arn:aws-cn:sqs:{HERE}:jobs"),
        ("sns:DeleteTopic", f"arn:aws:sns:{HERE}:jobs"),
        ("iam:DeleteRole", "arn:aws:iam::123456789012:role/jobs"),
        ("iam:DeleteRole", "arn:aws:iam::123456789012:role/team/a/jobs"),
        ("rds:DeleteDBInstance", f"arn:aws:rds:{HERE}:db:jobs"),
        ("logs:DeleteLogGroup", f"arn:aws:logs:{HERE}:log-group:/app/jobs:log-stream:"),
        ("s3:DeleteObject", "arn:aws:s3:::jobs/a/key"),
        ("eks:DeleteNodegroup", f"arn:aws:eks:{HERE}:nodegroup/any/jobs/0a1b"),
    ]:
        assert allows(found, action, arn) and not allows(found, action, arn.replace("jobs", "jobs2")), action
    assert allows(found, "rds:CreateDBSnapshot", f"arn:aws:rds:{HERE}:snapshot:final")
    assert all(allows(found, action, "*") for action in ("rds:DescribeDBInstances", "iam:ListRoles", "sqs:ListQueues"))


def test_a_name_that_is_not_known_leaves_its_kind_open(run):
    filled = {"references": [{"to": "name", "placeholder": "ACCOUNT", "from": {"own": "accountId"}}]}
    unknown = {
        "sqs:DeleteQueue": example("sqs/Queue", "a", external="jobs-${stage}"),
        "kinesis:DeleteStream": example("kinesis/Stream", "a", external="a?*"),
        "s3:DeleteBucket": example("s3/Bucket", "a", external="logs-(generated)"),
        "dynamodb:DeleteTable": example("dynamodb/Table", "a", external=f"arn:aws:dynamodb:{HERE}:table/a"),
        "iam:DeletePolicy": example("iam/Policy", "a", spec=filled),
        "iam:PutRolePolicy": example("iam/RolePolicy", "a", roleName="old", roleNameRef={"name": "new"}),
        "redshift:DeleteCluster": example("redshift/Cluster", "a", newClusterIdentifier="b"),
    }
    objects = [*unknown.values(), example("sqs/Queue", "known"), example("ecr/Repository", "a")]
    found, note = statements(run, "--kinds=ecr", objects=[*objects, example("iam/Role", "a")])
    assert [action for action in (*unknown, "ecr:DeleteRepository") if not allows(found, action, "*")] == []
    assert not allows(found, "iam:DeleteRole", "*")
    assert "kinesis/Stream" in note and "iam/Role," not in note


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


def test_a_configuration_with_a_change_queue_gets_what_the_feed_needs(run):
    queue = {"url": "https://sqs.us-east-1.amazonaws.com/123456789012/changes", "region": "us-east-1"}
    config = {"apiVersion": "aws.crossplane.io/v1beta1", "kind": "ProviderConfig", "metadata": {"name": "default"}}
    found, _ = statements(run, objects=[config | {"spec": {"credentials": {"source": "None"}, "changeQueue": queue}}])
    assert allows(found, "sqs:ReceiveMessage", f"arn:aws:sqs:{HERE}:changes")
    assert allows(found, "events:UntagResource", f"arn:aws:events:{HERE}:event-bus/default")
    assert not allows(found, "sqs:DeleteMessage", f"arn:aws:sqs:{HERE}:orders")
