from tests.kinds.route53.cases import zone


def test_an_edit_moves_our_vpc_and_leaves_others(site, aws):
    spec = {"name": "example.internal", "config": {"privateZone": True}}
    it = site.create("route53/HostedZone", "private", spec | {"vpc": {"vpcId": "vpc-old", "vpcRegion": "us-east-1"}})
    it.settled()
    aws.route53.associate_vpc_with_hosted_zone(
        HostedZoneId=it.name, VPC={"VPCId": "vpc-else", "VPCRegion": "eu-west-1"}
    )
    it.edit(vpc={"vpcId": "vpc-new"}).settled()
    assert {vpc["VPCId"] for vpc in aws.route53.get_hosted_zone(Id=it.name)["VPCs"]} == {"vpc-else", "vpc-new"}


def test_tags_are_sent_ten_at_a_time(site, aws):
    tags = {f"key{number}": "value" for number in range(12)}
    it = site.create("route53/HostedZone", "tagged", {"name": "Crossplane-Example.com.", "tags": tags}).settled()
    assert len(zone(aws, it)["Tags"]) == 12
    assert [len(call["AddTags"]) for call in aws.named("change_tags_for_resource")] == [10, 2]
