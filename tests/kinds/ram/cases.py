from tests.harness.cases import Case


def shares(aws, **narrowed):
    listed = aws.ram.get_resource_shares(resourceOwner="SELF", **narrowed)["resourceShares"]
    return [each for each in listed if each["status"] != "DELETED"]


def associated(aws, it, sort):
    reply = aws.ram.get_resource_share_associations(associationType=sort, resourceShareArns=[it.name])
    return [each["associatedEntity"] for each in reply["resourceShareAssociations"] if each["status"] == "ASSOCIATED"]


def share(aws, it):
    subnets = [arn.rpartition("/")[2] for arn in associated(aws, it, "RESOURCE")]
    [found] = shares(aws, resourceShareArns=[it.name])
    return found | {"principals": associated(aws, it, "PRINCIPAL"), "subnets": subnets}


CASES = [
    Case(
        kind="ram/ResourceShare",
        census=lambda aws, _: shares(aws),
        look=share,
        created={
            "name": "example",
            "allowExternalPrincipals": False,
            "principals": [lambda arn: ":ou/" in arn],
            "subnets": ["subnet-0123456789abcdef0"],
            "tags": [{"key": "team", "value": "platform"}],
        },
        updated={
            "name": "subnets",
            "allowExternalPrincipals": True,
            "principals": ["444455556666"],
            "subnets": ["subnet-0123456789abcdef0", "subnet-0fedcba9876543210"],
            "tags": [{"key": "stage", "value": "test"}],
        },
        drift=lambda aws, it: aws.ram.associate_resource_share(resourceShareArn=it.name, principals=["777788889999"]),
        elsewhere=["associate_resource_share_permission", "disassociate_resource_share"],
    ),
]
