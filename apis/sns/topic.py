from typing import Annotated

from apis.common import Region, TagList
from apis.markers import Aws, Clearable, CreateOnly, Doc, LateInit
from apis.meaning import PolicyDocument
from apis.model import Api, Model
from apis.sns.delivery import DeliveryPolicy


class TopicParameters(Model):
    deliveryPolicy: DeliveryPolicy = None
    displayName: Annotated[str | None, Clearable(""), Doc("The sender's name in email and text messages.")] = None
    fifoTopic: Annotated[bool | None, CreateOnly, LateInit, Doc("Keeps order. The name must end in .fifo.")] = None
    kmsMasterKeyId: Annotated[str | None, LateInit, Doc("The KMS key for messages. Empty turns encryption off.")] = None
    name: Annotated[str, CreateOnly]
    policy: Annotated[str | None, LateInit, PolicyDocument, Doc("Who may publish and subscribe, as JSON.")] = None
    region: Region
    tags: TagList = None


class TopicObservation(Model):
    arn: Annotated[str | None, Aws("TopicArn")] = None
    confirmedSubscriptions: Annotated[int | None, Aws("SubscriptionsConfirmed")] = None
    deletedSubscriptions: Annotated[int | None, Aws("SubscriptionsDeleted")] = None
    owner: str | None = None
    pendingSubscriptions: Annotated[int | None, Aws("SubscriptionsPending")] = None


Topic = Api(
    kind="Topic",
    doc="An SNS topic. The external name is its ARN.",
    parameters=TopicParameters,
    observation=TopicObservation,
    columns={"TOPIC-NAME": ".spec.forProvider.name", "DISPLAY-NAME": ".spec.forProvider.displayName"},
)
