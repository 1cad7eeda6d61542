from apis.glue.security_configuration import SecurityConfiguration
from provider_aws.aws.declare import AwsKind, ByListing, Context, Create, Delete, Describe, Json, Listing, value_at


def _no_s3_encryption(ctx: Context) -> Json:
    """Glue wants the list even if it is empty."""
    is_set = value_at(ctx.spec, "encryptionConfiguration.s3Encryption")
    return {} if is_set else {"EncryptionConfiguration": {"S3Encryption": []}}


kind = AwsKind(
    api=SecurityConfiguration,
    service="glue",
    id="Name",
    read=Describe("get_security_configuration", "SecurityConfiguration"),
    not_found={"EntityNotFoundException"},
    create=Create("create_security_configuration", params=_no_s3_encryption),
    delete=Delete("delete_security_configuration"),
    listing=Listing("get_security_configurations", "SecurityConfigurations", "Name"),
    batch=ByListing(),
)
