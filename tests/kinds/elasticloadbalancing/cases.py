from tests.harness.cases import Case
from tests.kinds.tags import STAGE, TEAM


def balancers(aws):
    return aws.elb.describe_load_balancers()["LoadBalancerDescriptions"]


def balancer(aws, it):
    found = aws.elb.describe_load_balancers(LoadBalancerNames=[it.name])["LoadBalancerDescriptions"][0]
    subnets = aws.ec2.describe_subnets(SubnetIds=found["Subnets"])["Subnets"]
    groups = aws.ec2.describe_security_groups(GroupIds=found["SecurityGroups"])["SecurityGroups"]
    return found | {
        "Listeners": [each["Listener"] for each in found["ListenerDescriptions"]],
        "SecurityGroups": [group["GroupName"] for group in groups],
        "Subnets": [subnet["CidrBlock"] for subnet in subnets],
        "Tags": aws.elb.describe_tags(LoadBalancerNames=[it.name])["TagDescriptions"][0]["Tags"],
    }


def attachments(aws):
    return [(each["LoadBalancerName"], one["InstanceId"]) for each in balancers(aws) for one in each["Instances"]]


CASES = [
    Case(
        kind="elasticloadbalancing/ELB",
        census=lambda aws, _: balancers(aws),
        look=balancer,
        created={
            "Subnets": ["10.0.0.0/24", "10.0.1.0/24"],
            "Listeners": [{"LoadBalancerPort": 80, "InstancePort": 8080}],
            "HealthCheck": {"HealthyThreshold": 2, "UnhealthyThreshold": 4},
            "Tags": TEAM,
        },
        updated={
            "Subnets": ["10.0.0.0/24", "10.0.2.0/24"],
            "SecurityGroups": ["example-other"],
            "Listeners": [{"LoadBalancerPort": 80, "InstancePort": 8081}, {"LoadBalancerPort": 5432}],
            "HealthCheck": {"Target": "HTTP:8081/healthz"},
            "Tags": STAGE,
        },
        drift=lambda aws, it: aws.elb.delete_load_balancer_listeners(LoadBalancerName=it.name, LoadBalancerPorts=[80]),
        elsewhere=["enable_availability_zones_for_load_balancer"],
    ),
    Case(
        kind="elasticloadbalancing/ELBAttachment",
        census=lambda aws, _: attachments(aws),
        look=lambda aws, it: {"is_attached": attachments(aws) == [("example", it.site.get("ec2/Instance").name)]},
        created={"is_attached": True},
        drift=lambda aws, it: aws.elb.deregister_instances_from_load_balancer(
            LoadBalancerName="example", Instances=[{"InstanceId": it.spec["instanceId"]}]
        ),
    ),
]
