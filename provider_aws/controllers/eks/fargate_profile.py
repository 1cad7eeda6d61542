from apis.eks.fargate_profile import FargateProfile
from provider_aws.aws.declare import AwsKind, Create, Delete, Describe, Listing
from provider_aws.controllers.eks.shared import BUSY, HEALTH, NOT_FOUND, OF_CLUSTER, eks_tags

kind = AwsKind(
    api=FargateProfile,
    service="eks",
    id="fargateProfileName",
    read=Describe("describe_fargate_profile", "fargateProfile"),
    not_found=NOT_FOUND,
    health=HEALTH,
    create=Create("create_fargate_profile"),
    busy_errors=BUSY,  # A cluster deletes one profile at a time.
    delete=Delete("delete_fargate_profile"),
    tags=eks_tags("fargateProfileArn"),
    listing=Listing("list_fargate_profiles", "fargateProfileNames", "@", within=OF_CLUSTER),
    permissions=["ec2:DescribeSubnets", "iam:CreateServiceLinkedRole", "iam:GetRole", "iam:PassRole"],
)
