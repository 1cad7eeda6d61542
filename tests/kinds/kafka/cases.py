from tests.harness.cases import Case
from tests.kinds.tags import STAGE_MAP, TEAM_MAP

IAM = {"Iam": {"Enabled": True}}


def cluster(aws, it):
    found = aws.kafka.describe_cluster(ClusterArn=it.name)["ClusterInfo"]
    return aws.service("kafka").policies.get(it.name, {}) | found


def monitor_less(aws, it):
    version = cluster(aws, it)["CurrentVersion"]
    aws.kafka.update_monitoring(ClusterArn=it.name, CurrentVersion=version, EnhancedMonitoring="DEFAULT")


def configuration(aws, it):
    found = aws.kafka.describe_configuration(Arn=it.name)
    return found | aws.kafka.describe_configuration_revision(Arn=it.name, Revision=found["LatestRevision"]["Revision"])


CASES = [
    Case(
        kind="kafka/Cluster",
        census=lambda aws, _: aws.kafka.list_clusters()["ClusterInfoList"],
        look=cluster,
        created={
            "CurrentBrokerSoftwareInfo": {"KafkaVersion": "3.6.0"},
            "BrokerNodeGroupInfo": {"ConnectivityInfo": {"VpcConnectivity": {"ClientAuthentication": {"Sasl": IAM}}}},
            "Tags": TEAM_MAP,
        },
        updated={
            "CurrentBrokerSoftwareInfo": {"KafkaVersion": "3.8.x", "ConfigurationRevision": 1},
            "BrokerNodeGroupInfo": {
                "InstanceType": "kafka.m5.4xlarge",
                "StorageInfo": {"EbsStorageInfo": {"VolumeSize": 200, "ProvisionedThroughput": {"Enabled": True}}},
                "ConnectivityInfo": {"PublicAccess": {"Type": "SERVICE_PROVIDED_EIPS"}},
            },
            "ClientAuthentication": {"Sasl": IAM | {"Scram": {"Enabled": True}}},
            "EnhancedMonitoring": "PER_BROKER",
            "NumberOfBrokerNodes": 4,
            "StorageMode": "TIERED",
            "Policy": lambda text: "firehose.amazonaws.com" in text,
            "Tags": STAGE_MAP,
        },
        drift=monitor_less,
        connection=["clusterEndpointIAM"],
    ),
    Case(
        kind="kafka/Configuration",
        census=lambda aws, _: aws.kafka.list_configurations()["Configurations"],
        look=configuration,
        created={
            "Name": "example",
            "ServerProperties": b"allow.everyone.if.no.acl.found = false\nlog.retention.hours = 72",
        },
        updated={"ServerProperties": b"allow.everyone.if.no.acl.found = false\nlog.retention.hours = 168"},
        drift=lambda aws, it: aws.kafka.update_configuration(Arn=it.name, ServerProperties=b"log.retention.hours=1"),
    ),
]
