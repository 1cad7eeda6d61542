import base64

from tests.harness.cases import Case
from tests.kinds.tags import STAGE, TEAM


def instances(aws, _=None):
    found = [each for group in aws.ec2.describe_instances()["Reservations"] for each in group["Instances"]]
    return [each for each in found if each["State"]["Name"] != "terminated"]


def instance(aws, it):
    [found] = [each for each in instances(aws) if each["InstanceId"] == it.name]
    data = aws.ec2.describe_instance_attribute(InstanceId=it.name, Attribute="userData").get("UserData", {})
    behavior = aws.ec2.describe_instance_attribute(InstanceId=it.name, Attribute="instanceInitiatedShutdownBehavior")
    credits = aws.ec2.describe_instance_credit_specifications(InstanceIds=[it.name])
    volumes = aws.ec2.describe_volumes(VolumeIds=[each["Ebs"]["VolumeId"] for each in found["BlockDeviceMappings"]])
    return found | behavior | credits | volumes | {"UserData": base64.b64decode(data.get("Value", ""))}


CASES = [
    Case(
        kind="ec2/Instance",
        census=instances,
        look=instance,
        created={
            "InstanceType": "t3.micro",
            "UserData": b"#!/bin/sh\necho hello\n",
            "NetworkInterfaces": [{"Groups": [{"GroupName": "example"}]}],
            "MetadataOptions": {"HttpTokens": "required"},
            "Volumes": [{"Size": 20}],
            "Tags": TEAM,
        },
        updated={
            "State": {"Name": "running"},
            "InstanceType": "t3.small",
            "UserData": b"#!/bin/sh\necho goodbye\n",
            "NetworkInterfaces": [{"Groups": [{"GroupName": "example-other"}]}],
            "MetadataOptions": {"HttpTokens": "required", "HttpPutResponseHopLimit": 3},
            "Monitoring": {"State": "enabled"},
            "InstanceInitiatedShutdownBehavior": {"Value": "terminate"},
            "InstanceCreditSpecifications": [{"CpuCredits": "standard"}],
            "BlockDeviceMappings": [{"Ebs": {"DeleteOnTermination": False}}],
            "Volumes": [{"Size": 30, "Tags": [{"Key": "backup", "Value": "daily"}]}],
            "Tags": STAGE,
        },
        drift=lambda aws, it: aws.ec2.modify_instance_metadata_options(InstanceId=it.name, HttpTokens="optional"),
        elsewhere={"associate_iam_instance_profile", "assign_private_ip_addresses"},
    ),
]
