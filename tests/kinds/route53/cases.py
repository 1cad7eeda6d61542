from tests.harness.cases import Case
from tests.kinds.tags import STAGE, TEAM


def zone(aws, it):
    tags = aws.route53.list_tags_for_resource(ResourceType="hostedzone", ResourceId=it.name)["ResourceTagSet"]
    return aws.route53.get_hosted_zone(Id=it.name)["HostedZone"] | tags


def records(aws, zone_id):
    listed = aws.route53.list_resource_record_sets(HostedZoneId=zone_id)["ResourceRecordSets"]
    return [record for record in listed if record["Type"] not in ("SOA", "NS")]


def change(aws, zone_id, action, record):
    batch = {"Changes": [{"Action": action, "ResourceRecordSet": record}]}
    aws.route53.change_resource_record_sets(HostedZoneId=zone_id, ChangeBatch=batch)


def lengthen_ttl(aws, it):
    change(aws, it.spec["zoneId"], "UPSERT", records(aws, it.spec["zoneId"])[0] | {"TTL": 86400})


CASES = [
    Case(
        kind="route53/HostedZone",
        census=lambda aws, _: aws.route53.list_hosted_zones()["HostedZones"],
        look=zone,
        created={"Name": "crossplane-example.com.", "Config": {"Comment": "An example"}, "Tags": TEAM},
        updated={"Config": {"Comment": "The public zone"}, "Tags": STAGE},
        drift=lambda aws, it: aws.route53.update_hosted_zone_comment(Id=it.name, Comment="By hand"),
        elsewhere=["associate_vpc_with_hosted_zone"],
    ),
    Case(
        kind="route53/ResourceRecordSet",
        census=lambda aws, site: records(aws, site.get("route53/HostedZone").name),
        look=lambda aws, it: {"records": records(aws, it.spec["zoneId"])},
        created={
            "records": [
                {
                    "Name": "www.crossplane-example.com.",
                    "TTL": 300,
                    "ResourceRecords": [{"Value": "192.0.2.10"}, {"Value": "192.0.2.11"}],
                }
            ]
        },
        updated={"records": [{"Type": "AAAA", "TTL": 60, "ResourceRecords": [{"Value": "2001:db8::12"}]}]},
        drift=lengthen_ttl,
    ),
]
