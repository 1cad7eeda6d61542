from typing import Annotated

from apis.common import Nothing, Region
from apis.markers import Aws, Doc, Identity, Reference
from apis.meaning import PolicyDocument
from apis.model import Api, Model
from apis.statements import Policy, SamePolicy


class BucketPolicyParameters(Model):
    bucketName: Annotated[str | None, Identity, Aws("Bucket"), Reference("s3/Bucket")] = None
    policy: Annotated[Policy | None, SamePolicy, Doc("The policy as a structure. rawPolicy wins over it.")] = None
    rawPolicy: Annotated[str | None, PolicyDocument, Doc("The policy as a JSON document.")] = None
    region: Region


BucketPolicy = Api(
    kind="BucketPolicy",
    doc="The policy of an S3 bucket. While this object exists, the Bucket leaves the policy alone.",
    parameters=BucketPolicyParameters,
    observation=Nothing,
    columns={"BUCKETNAME": ".spec.forProvider.bucketName"},
)
