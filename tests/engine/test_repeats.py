"""A read that polls repeat, through the real SDK and over HTTP."""

import hashlib
import hmac
import re
import time
import uuid
from datetime import UTC, datetime
from functools import reduce
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest
from aiobotocore.credentials import AioCredentials
from aiohttp import web
from botocore.auth import S3ExpressAuth, S3SigV4Auth, SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import ReadOnlyCredentials

from apis.config import Endpoint
from provider_aws.aws.engine.idle_polls import Fingerprint, IdlePolls
from provider_aws.aws.sdk import signed_request
from provider_aws.aws.sdk.calls import Caller
from provider_aws.aws.sdk.clients import Clients
from provider_aws.aws.sdk.errors import AwsError
from provider_aws.aws.sdk.models import operation
from provider_aws.aws.sdk.repeats import AS_BEFORE, Repeat
from provider_aws.aws.sdk.transport import ReadPool
from provider_aws.aws.target.batch_replies import BYTES_FOR_A_MEMBER, BatchReplies
from provider_aws.aws.target.reads import Read, digest_of
from provider_aws.managed.model.identity import ObjectId
from provider_aws.sandbox.processes import free_port

VPCS = "<R><requestId>{id}</requestId><vpcSet><item><vpcId>vpc-1</vpcId></item></vpcSet></R>"
READS = [
    ("ec2", "describe_vpcs", {"Filters": [{"Name": "tag:é", "Values": ["a b&c"]}]}, VPCS),
    ("sqs", "get_queue_attributes", {"QueueUrl": "https://x/1/é"}, "{}"),
    ("s3", "get_bucket_tagging", {"Bucket": "a.b"}, "<Tagging/>"),
    ("lambda", "get_function", {"FunctionName": "a", "Qualifier": "$LATEST"}, "{}"),
    ("iam", "get_policy", {"PolicyArn": "arn:aws:iam::1:policy/a"}, "<R><GetPolicyResult/></R>"),
    ("route53", "list_resource_record_sets", {"HostedZoneId": "Z1", "StartRecordName": "*.é a"}, "<R/>"),
]


def is_signed(request, body, secret):
    """By the steps of IAM's guide, "Create a signed AWS API request"."""
    scope, names, signature = re.fullmatch(
        r"AWS4-HMAC-SHA256 Credential=\w+/(\S+), SignedHeaders=(\S+), Signature=(\w+)", request.headers["Authorization"]
    ).groups()
    path, _, query = request.raw_path.partition("?")
    pairs = sorted(each if "=" in each else f"{each}=" for each in query.split("&") if each)
    headers = "".join(f"{name}:{','.join(request.headers.getall(name))}\n" for name in names.split(";"))
    canonical = "\n".join([request.method, path, "&".join(pairs), headers, names, hashlib.sha256(body).hexdigest()])
    digest = hashlib.sha256(canonical.encode()).hexdigest()
    parts = [*scope.split("/"), f"AWS4-HMAC-SHA256\n{request.headers['X-Amz-Date']}\n{scope}\n{digest}"]
    return (
        signature
        == reduce(lambda key, it: hmac.digest(key, it.encode(), "sha256"), parts, f"AWS4{secret}".encode()).hex()
    )


@pytest.fixture
async def aws():
    """It answers with `status`, `headers` and `text`, where {id} stands for each request's own id."""

    async def answer(request):
        body, request_id = await request.read(), str(uuid.uuid4())
        assert is_signed(request, body, it.keys.secret_key)
        it.requests.append((request.method, request.raw_path, body, request.headers.get("X-Amz-Target")))
        it.tokens.append(request.headers.get("X-Amz-Security-Token"))
        it.signed_at.append(request.headers["X-Amz-Date"])
        it.connections.append(request.transport)
        headers = {"x-amzn-RequestId": request_id} | it.headers
        return web.Response(status=it.status, headers=headers, text=it.text.replace("{id}", request_id))

    def call(service, method, params, repeat=None, account=0):
        return caller.call(clients[account], str(account), "us-east-1", service, method, params, (), repeat)

    async def confirmed(service, method, params):
        repeat = Repeat(operation(service, method))
        await call(service, method, params, repeat)
        await repeat.confirm()
        return service, method, params, repeat

    it = SimpleNamespace(status=200, headers={}, text=VPCS, requests=[], tokens=[], signed_at=[], connections=[])
    it.keys, it.call, it.confirmed = AioCredentials("key", "secret", "first"), call, confirmed
    runner, port, caller = (
        web.ServerRunner(web.Server(answer)),
        free_port(),
        Caller(limits_replies=True, read_pool=ReadPool()),
    )
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    endpoint = {"url": {"type": "Static", "static": f"http://127.0.0.1:{port}"}, "hostnameImmutable": True}
    clients = [Clients(it.keys, Endpoint.model_validate(endpoint)) for _ in range(2)]
    yield it
    for each in (*clients, caller):
        await each.close()
    await runner.cleanup()


@pytest.mark.parametrize(("service", "method", "params", "text"), READS, ids=[each[0] for each in READS])
async def test_the_same_request_is_signed_with_the_keys_in_force(aws, service, method, params, text):
    aws.text = text
    read = await aws.confirmed(service, method, params)
    assert await aws.call(*read) is AS_BEFORE
    aws.keys.secret_key, aws.keys.token = "renewed", "second"
    assert await aws.call(*read) is AS_BEFORE
    assert (len(set(aws.requests)), aws.tokens) == (1, ["first", "first", "second"])


async def test_a_changed_reply_is_parsed_with_no_second_request_and_never_passes_for_the_old(aws):
    read = await aws.confirmed("ec2", "describe_vpcs", {})
    aws.text = VPCS.replace("vpc-1", "vpc-2")
    assert [await aws.call(*read) for _ in range(2)] == [{"Vpcs": [{"VpcId": "vpc-2"}]}] * 2
    assert len(aws.requests) == 3


async def test_a_reply_that_was_not_confirmed_is_always_parsed(aws):
    repeat = Repeat(operation("ec2", "describe_vpcs"))
    assert [await aws.call("ec2", "describe_vpcs", {}, repeat) for _ in range(2)] == [
        {"Vpcs": [{"VpcId": "vpc-1"}]}
    ] * 2


async def test_a_change_in_a_header_or_in_the_status_is_seen(aws):
    aws.text, aws.headers = "", {"x-amz-bucket-region": "us-east-1"}
    read = await aws.confirmed("s3", "head_bucket", {"Bucket": "a"})
    aws.headers = {"x-amz-bucket-region": "us-east-2"}
    assert await aws.call(*read) == {"BucketRegion": "us-east-2"}
    aws.status, aws.headers = 404, {"x-amz-bucket-region": "us-east-1"}
    with pytest.raises(AwsError, match="404"):
        await aws.call(*read)


async def test_bytes_that_always_differ_end_the_comparing(aws):
    aws.text = VPCS.replace("{id}", "other")
    read = await aws.confirmed("ec2", "describe_vpcs", {})
    aws.text = VPCS
    await aws.call(*read)
    await read[-1].confirm()
    assert await aws.call(*read) == {"Vpcs": [{"VpcId": "vpc-1"}]}


async def test_accounts_share_connections_for_reads_only(aws):
    for account in (0, 1):
        await aws.call("ec2", "describe_vpcs", {}, account=account)
    await aws.call("ec2", "delete_vpc", {"VpcId": "vpc-1"})
    first, second, of_the_write = aws.connections
    assert first is second is not of_the_write


async def test_a_read_that_got_two_answers_in_one_poll_never_passes_for_unchanged(aws, monkeypatch):
    async def call(region, service, method, params, secrets, repeat):
        return await aws.call(service, method, params, repeat)

    async def polls_after(*vpcs):
        answers = [(Read("us-east-1", "describe_vpcs", "{}"), digest_of({"Vpcs": [{"VpcId": it}]})) for it in vpcs]
        last = Fingerprint(None, False, answers, SimpleNamespace(id="0", call=call), "us-east-1", "config", "")
        return [await polls.is_unchanged(ObjectId("ec2/VPC", "", "a"), "ec2", last) for _ in range(3)]

    monkeypatch.setattr(IdlePolls, "_is_signed_in_as_before", AsyncMock(return_value=True))
    polls = IdlePolls(None, None, Mock(is_large=lambda _: False, size=lambda _: 1), AsyncMock())
    assert await polls_after("vpc-1", "vpc-1") == [True] * 3
    assert await polls_after("vpc-1", "vpc-2") == [False] * 3


async def test_a_repeat_is_signed_for_its_own_time(aws, monkeypatch):
    read = await aws.confirmed("ec2", "describe_vpcs", {})
    monkeypatch.setattr(signed_request, "time", Mock(wraps=time, gmtime=lambda: time.gmtime(86_400)))
    assert await aws.call(*read) is AS_BEFORE
    assert aws.signed_at[-1] == "19700102T000000Z"


@pytest.mark.parametrize(("before", "after"), [(None, None), (None, "gained"), ("lost", None)])
async def test_a_repeat_has_a_session_token_only_while_the_keys_do(aws, before, after):
    aws.keys.token = before
    read = await aws.confirmed("ec2", "describe_vpcs", {})
    aws.keys.token = after
    assert (await aws.call(*read) is AS_BEFORE, aws.tokens) == (before == after, [before, after])


@pytest.mark.parametrize("path", ["/a", "/a%20b/%C3%A9", "/a//../b", "/?b=2&a=%2A&a=1&flag"])
@pytest.mark.parametrize(("signer", "service"), [(SigV4Auth, "lambda"), (S3SigV4Auth, "s3")])
def test_a_later_signature_equals_the_sdks(monkeypatch, signer, service, path):
    def by_the_sdk(keys, day):
        monkeypatch.setattr("botocore.auth.get_current_datetime", lambda: datetime(2030, 1, day, tzinfo=UTC))
        request = AWSRequest("POST", f"https://127.0.0.1:443{path}", {"X-Amz-Target": " a  b "}, "é")
        signer(keys, service, "eu-west-1").add_auth(request)
        return request.prepare()

    first, renewed = ReadOnlyCredentials("a", "b", "c"), ReadOnlyCredentials("d", "e", " f/+=\n")
    ours = signed_request.reusable(by_the_sdk(first, 1), first)
    assert ours.authorization(renewed, "20300102T000000Z") == by_the_sdk(renewed, 2).headers["Authorization"]


def test_a_request_that_has_other_keys_or_none_is_left_to_the_sdk():
    ours, of_the_bucket = ReadOnlyCredentials("a", "b", None), ReadOnlyCredentials("c", "d", "session")
    request = AWSRequest("GET", "http://127.0.0.1/?tagging")
    assert signed_request.reusable(request.prepare(), None) is None
    S3ExpressAuth(of_the_bucket, "s3express", "us-east-1", identity_cache=None).add_auth(request)
    assert signed_request.reusable(request.prepare(), ours) is None


@pytest.fixture
def batches(aws):
    """`poll()` is one batch of one read. It gives the reply, and whether the SDK parsed it."""

    async def poll(account=aws, members=1):
        parsed = []

        async def send(repeat):
            reply = await aws.call("ec2", "describe_vpcs", {}, repeat)
            parsed.append(reply is not AS_BEFORE)
            return reply

        it.last = BatchReplies(account, members, it.last)
        reply = await it.last.read("vpcs", operation("ec2", "describe_vpcs"), send)
        it.last.close()
        return reply, *parsed

    it = SimpleNamespace(last=None, poll=poll)
    return it


async def test_a_batch_asks_every_time_and_parses_only_what_is_new(aws, batches):
    one, two = {"Vpcs": [{"VpcId": "vpc-1"}]}, {"Vpcs": [{"VpcId": "vpc-2"}]}
    assert [await batches.poll() for _ in range(3)] == [(one, True), (one, False), (one, False)]
    aws.text = VPCS.replace("vpc-1", "vpc-2")
    assert [await batches.poll() for _ in range(3)] == [(two, True), (two, True), (two, False)]
    aws.text = VPCS
    assert (await batches.poll(), len(aws.requests)) == ((one, True), 7)


async def test_a_kind_that_changes_its_reply_does_not_change_the_next(batches):
    for _ in range(3):
        reply, _ = await batches.poll()
        assert reply["Vpcs"].pop() == {"VpcId": "vpc-1"}


async def test_a_refusal_is_not_answered_from_the_last_batch(aws, batches):
    await batches.poll()
    aws.status, aws.text = 403, "<R><Errors><Error><Code>UnauthorizedOperation</Code></Error></Errors></R>"
    with pytest.raises(AwsError, match="UnauthorizedOperation"):
        await batches.poll()


async def test_a_batch_with_other_credentials_repeats_nothing(batches):
    await batches.poll()
    assert (await batches.poll(account=object()))[1]


@pytest.mark.parametrize(("members", "is_parsed_again"), [(1, True), (2, False)])
async def test_what_is_kept_grows_only_with_the_group(aws, batches, members, is_parsed_again):
    aws.text = VPCS.replace("vpc-1", "v" * BYTES_FOR_A_MEMBER)
    await batches.poll(members=members)
    assert (await batches.poll(members=members))[1] == is_parsed_again
