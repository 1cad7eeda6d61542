from typing import Annotated, Literal

from apis.common import Nothing
from apis.iam.shared import UserName
from apis.markers import Aws, LateInit
from apis.model import Api, Model


class AccessKeyParameters(Model):
    accessKeyStatus: Annotated[Literal["Active", "Inactive"] | None, LateInit, Aws("Status")] = None
    userName: UserName = None


AccessKey = Api(
    kind="AccessKey",
    doc="An access key of an IAM user. The connection Secret has its id as username and its secret as password.",
    parameters=AccessKeyParameters,
    observation=Nothing,
    columns={"STATUS": ".spec.forProvider.accessKeyStatus"},
)
