"""Signing in and renewing, with a scripted STS. Nothing here connects."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from apis.config import ProviderConfigSpec
from provider_aws.aws.sdk.account import Account
from provider_aws.aws.sdk.transport import _SharedTrust
from provider_aws.managed.model.errors import Failure

KEYS = "aws_access_key_id=test\naws_secret_access_key=test"
SPEC = {"credentials": {"source": "Secret"}, "assumeRole": {"roleARN": "arn:aws:iam::111111111111:role/a"}}


class Sts:
    def __init__(self, down=(), hung=()):
        self.down, self.hung, self.regions = set(down), hung, []

    async def call(self, clients, account, region, service, method, params, secrets=(), repeat=None):
        if service != "sts":
            return await clients.keys()
        self.regions.append(region)
        await asyncio.sleep(3600 if region in self.hung else 0)
        if region in self.down:
            raise Failure("timed out")
        expiry = datetime.now(UTC) + timedelta(minutes=1)  # So that every use renews it.
        return {"Credentials": {"AccessKeyId": "a", "SecretAccessKey": "b", "SessionToken": "c", "Expiration": expiry}}


async def test_a_session_is_renewed_in_the_region_that_needs_it():
    sts = Sts()
    account = Account(ProviderConfigSpec.model_validate(SPEC), sts)
    await account.open(KEYS, "us-east-1", 30)
    sts.down.add("us-east-1")
    assert await account.call("eu-west-1", "sqs", "list_queues", {}, set())
    assert sts.regions == ["us-east-1", "eu-west-1"]


async def test_a_failed_sign_in_is_shared_and_stops_no_other_region():
    sts = Sts(down=["us-east-1"])
    account = Account(ProviderConfigSpec.model_validate(SPEC), sts)
    outcomes = await asyncio.gather(*(account.open(KEYS, "us-east-1", 30) for _ in range(50)), return_exceptions=True)
    assert {str(each) for each in outcomes} == {"timed out"}
    await account.open(KEYS, "eu-west-1", 30)
    assert (sts.regions, account.id) == (["us-east-1", "eu-west-1"], "111111111111")


async def test_a_sign_in_that_hangs_stops_no_other_region():
    sts = Sts(hung=["us-east-1"])
    account = Account(ProviderConfigSpec.model_validate(SPEC), sts)
    hanging = asyncio.create_task(account.open(KEYS, "us-east-1", 30))
    await asyncio.sleep(0)
    await asyncio.wait_for(account.open(KEYS, "eu-west-1", 30), 30)
    assert (account.id, hanging.cancel()) == ("111111111111", True)


@pytest.mark.parametrize("bundle_is_set", [False, True])
async def test_ssl_cert_file_is_trusted_unless_a_bundle_is_named(tmp_path, monkeypatch, bundle_is_set):
    def authority(name):
        key, subject = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={name}")
        now = datetime.now(UTC)
        builder = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now, now + timedelta(days=1))
        certificate = builder.add_extension(x509.BasicConstraints(True, None), True).sign(key, hashes.SHA256())
        (tmp_path / name).write_bytes(certificate.public_bytes(serialization.Encoding.PEM))
        return str(tmp_path / name)

    monkeypatch.setenv("SSL_CERT_FILE", authority("company"))
    monkeypatch.setattr(_SharedTrust, "_contexts", {})
    context, _ = _SharedTrust(verify=authority("bundle") if bundle_is_set else True)._build_ssl_contexts(None)
    assert ("company" in str(context.get_ca_certs())) != bundle_is_set
