"""The SDK's clients. Nothing here connects."""

from aiobotocore.credentials import AioCredentials

from apis.config import Endpoint
from provider_aws.aws.sdk.clients import Clients

ENDPOINT = Endpoint.model_validate({"url": {"type": "Static", "static": "http://127.0.0.1:1"}})


async def test_accounts_share_a_services_model_and_methods_but_not_their_keys():
    accounts = [Clients(AioCredentials(key, "secret"), ENDPOINT) for key in ("first", "second")]
    first, second = [await each.get("rds", "us-east-1") for each in accounts]
    assert type(first).describe_db_instances is type(second).describe_db_instances
    assert first.meta.service_model is second.meta.service_model
    urls = [await each.generate_presigned_url("describe_db_instances") for each in (first, second)]
    assert "Credential=first" in urls[0]
    assert "Credential=second" in urls[1]
    for each in accounts:
        await each.close()
