from tests.harness.cases import Case
from tests.kinds.ec2.cases import retag
from tests.kinds.tags import STAGE, TEAM


def live(items):
    return [each for each in items if each["State"] != "deleted"]


CASES = [
    Case(
        kind="ec2/Address",
        census=lambda aws, _: aws.ec2.describe_addresses()["Addresses"],
        look=lambda aws, it: aws.ec2.describe_addresses(PublicIps=[it.status["publicIp"]])["Addresses"][0],
        created={"Domain": "vpc", "Tags": TEAM},
        updated={"Tags": STAGE},
        drift=retag,
    ),
    Case(
        kind="ec2/NATGateway",
        census=lambda aws, _: live(aws.ec2.describe_nat_gateways()["NatGateways"]),
        look=lambda aws, it: aws.ec2.describe_nat_gateways(NatGatewayIds=[it.name])["NatGateways"][0],
        created={"NatGatewayAddresses": [{"AllocationId": bool}], "Tags": TEAM},
        updated={"Tags": STAGE},
        drift=retag,
    ),
]
