"""Fields that several IAM kinds have. IAM's names ignore case."""

from typing import Annotated

from apis.markers import ARN, Aws, AwsDefault, Identity, LateInit, Read, Reference
from apis.meaning import IgnoreCase
from apis.model import Model

GroupName = Annotated[str | None, Identity, IgnoreCase, Reference("iam/Group")]
RoleName = Annotated[str | None, Identity, IgnoreCase, Reference("iam/Role", waits_with=True)]
UserName = Annotated[str | None, Identity, IgnoreCase, Reference("iam/User")]
PolicyArn = Annotated[str | None, Identity, IgnoreCase, Reference("iam/Policy", ARN)]
MovablePath = Annotated[str | None, LateInit, Aws("NewPath"), AwsDefault("/")]
PermissionsBoundary = Annotated[str | None, LateInit, Read("PermissionsBoundary.PermissionsBoundaryArn")]


class AttachmentObservation(Model):
    attachedPolicyArn: Annotated[str | None, Aws("PolicyArn")] = None
