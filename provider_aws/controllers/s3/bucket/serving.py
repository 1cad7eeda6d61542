"""How the bucket serves requests: who pays, acceleration, CORS and website hosting."""

from provider_aws.aws.declare import Put
from provider_aws.controllers.s3.bucket.settings import PutOrDelete, setting

DETAILS = (
    setting("get_bucket_request_payment", "paymentConfiguration"),
    # These codes come from the regions that have no acceleration.
    setting(
        "get_bucket_accelerate_configuration",
        "accelerateConfiguration",
        absent=["MethodNotAllowed", "UnsupportedArgument"],
    ),
    setting("get_bucket_cors", "corsConfiguration", absent=["NoSuchCORSConfiguration"]),
    setting("get_bucket_website", "websiteConfiguration", absent=["NoSuchWebsiteConfiguration"]),
)
STEPS = (
    Put("put_bucket_request_payment", "paymentConfiguration", member="RequestPaymentConfiguration"),
    Put("put_bucket_accelerate_configuration", "accelerateConfiguration", member="AccelerateConfiguration"),
    PutOrDelete("put_bucket_cors", "corsConfiguration", member="CORSConfiguration", delete="delete_bucket_cors"),
    PutOrDelete(
        "put_bucket_website", "websiteConfiguration", member="WebsiteConfiguration", delete="delete_bucket_website"
    ),
)
