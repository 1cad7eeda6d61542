from tests.harness.cases import Case
from tests.kinds.tags import STAGE_MAP, TEAM_MAP


def broker(aws, it):
    admin = aws.mq.describe_user(BrokerId=it.name, Username="admin")
    return aws.mq.describe_broker(BrokerId=it.name) | {"admin": admin, "passwords": aws.service("mq").passwords}


def user(aws, it):
    found = aws.mq.describe_user(BrokerId=it.spec["brokerID"], Username=it.name)
    return found | {"password": aws.service("mq").passwords[it.name]}


CASES = [
    Case(
        kind="mq/Broker",
        census=lambda aws, _: aws.mq.list_brokers()["BrokerSummaries"],
        look=broker,
        created={
            "BrokerName": "example",
            "Users": [{"Username": "admin"}, {"Username": "orders"}],
            "passwords": {"admin": "change-me-admin", "orders": "change-me-orders"},
            "Tags": TEAM_MAP,
        },
        updated={
            "HostInstanceType": "mq.m5.large",
            "Logs": {"General": True},
            "MaintenanceWindowStartTime": {"DayOfWeek": "MONDAY"},
            "Users": [{"Username": "admin"}, {"Username": "billing"}],
            "admin": {"ConsoleAccess": True, "Groups": ["admins"]},
            "passwords": {"admin": "change-me-admin", "billing": "change-me-billing"},
            "Tags": STAGE_MAP,
        },
        drift=lambda aws, it: aws.mq.delete_user(BrokerId=it.name, Username="billing"),
        connection=["BrokerID", "Region", "Username", "Password"],
    ),
    Case(
        kind="mq/User",
        census=lambda aws, site: aws.mq.list_users(BrokerId=site.get("mq/Broker").name)["Users"],
        look=user,
        created={"Groups": ["readers"], "password": "change-me-reader"},
        updated={"ConsoleAccess": True, "Groups": ["readers", "writers"], "password": "change-me-reader"},
        drift=lambda aws, it: aws.mq.update_user(BrokerId=it.spec["brokerID"], Username=it.name, ConsoleAccess=False),
        connection=["password", "Password"],
    ),
]
