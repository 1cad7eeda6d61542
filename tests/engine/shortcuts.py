import json

VPC = {"cidrBlock": "10.7.0.0/16"}
TRUST = json.dumps(
    {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}],
    }
)


def vpcs(aws, region="us-east-1"):
    return [vpc for vpc in aws.client("ec2", region).describe_vpcs()["Vpcs"] if not vpc["IsDefault"]]


def queue_url(aws, name):
    return aws.sqs.get_queue_url(QueueName=name)["QueueUrl"]


def timeout_of(aws, name):
    reply = aws.sqs.get_queue_attributes(QueueUrl=queue_url(aws, name), AttributeNames=["VisibilityTimeout"])
    return int(reply["Attributes"]["VisibilityTimeout"])


def set_timeout(aws, name, seconds):
    aws.sqs.set_queue_attributes(QueueUrl=queue_url(aws, name), Attributes={"VisibilityTimeout": str(seconds)})


def events_of(it):
    path = f"/api/v1/events?fieldSelector=involvedObject.uid={it.obj['metadata']['uid']}"
    return [event["reason"] for event in it.site.admin.send("GET", path)["items"]]


def as_the_go_provider_left(manifest):
    manifest["metadata"]["finalizers"] = ["finalizer.managedresource.crossplane.io"]
    return manifest
