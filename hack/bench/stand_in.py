"""Serves the stand-in for AWS over HTTP, with EC2's documented throttling. moto would be what is measured."""

import asyncio
import json
import re
import sys
import time
from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import Any
from urllib.parse import parse_qsl
from xml.sax.saxutils import escape

import uvloop
from aiohttp import web

from hack.bench.change_queue import ChangeQueue
from hack.bench.cloud import Cloud, Refusal
from provider_aws.runtime.documents import Json
from provider_aws.sandbox.cloud_control.api import CloudControl
from provider_aws.sandbox.cloud_control.errors import CloudControlError

LATENCY = 0.03
_READ_VERBS = ("Describe", "Get", "List")
CREDENTIAL = re.compile(r"Credential=(\d+)/\d+/[\w-]+/([\w-]+)/")
_JSON_SERVICES = ("sqs", "events", "tagging")
# A bucket's size and refill rate, for each action. AWS documents none for IAM, which gets EC2's.
_READS, _WRITES = (100, 20), (50, 5)


def _xml(value: Any, item: str) -> str:
    if isinstance(value, dict):
        return "".join(f"<{name}>{_xml(inner, item)}</{name}>" for name, inner in value.items())
    if isinstance(value, list):
        return "".join(f"<{item}>{_xml(inner, item)}</{item}>" for inner in value)
    return escape(str(value))


class StandIn:
    def __init__(self) -> None:
        self._clouds: dict[str, Cloud] = {}
        self._buckets: dict[tuple[str, str], tuple[float, float]] = {}
        self._counts: Counter[str] = Counter()
        self._edits: dict[str, float] = {}  # When each subnet was last changed.
        self._queue, self._reads_of = ChangeQueue(), Counter[str]()  # By subnet, the reads that are for it alone.
        self._starved = ""  # An account whose every call is throttled.
        self._cloud_control_api = CloudControl("100000000000", "us-east-1")

    async def answer(self, request: web.BaseRequest) -> web.Response:
        if request.method == "GET":
            self._starved = request.query.get("starve", self._starved)
            if "subnet" in request.query:
                return web.json_response(self._change_by_hand(request.query))
            return web.json_response({"counts": self._counts, "edits": self._edits})
        credential = CREDENTIAL.search(request.headers["Authorization"])
        assert credential
        (account, service), text = credential.groups(), await request.text()
        if service == "cloudcontrolapi":
            return await self._cloud_control(request.headers["X-Amz-Target"].partition(".")[2], json.loads(text))
        form = json.loads(text) if service in _JSON_SERVICES else dict(parse_qsl(text))
        action = form.get("Action") or request.headers["X-Amz-Target"].partition(".")[2]
        if action in ("ReceiveMessage", "DeleteMessageBatch", "UntagResource"):
            return web.json_response(await self._for_the_feed(account, service, action, form))
        await asyncio.sleep(LATENCY)
        self._reads_of[form.get("SubnetId.1", "")] += 1
        try:
            self._admit(account, service, action)
            reply = getattr(self._clouds.setdefault(account, Cloud(account)), action)(form) or {}
        except Refusal as refusal:
            if service in _JSON_SERVICES:
                return web.json_response({"__type": str(refusal)}, status=400)
            error = {"Error": {"Code": refusal}}
            return web.Response(
                status=400, text=_xml({"Response": {"Errors": error} if service == "ec2" else error}, "")
            )
        if not action.startswith(_READ_VERBS):
            self._queue.record(account, service, action, form)
        if action == "ModifySubnetAttribute":
            self._edits[form["SubnetId"]] = time.time()
        if service in _JSON_SERVICES:
            return web.json_response(reply)
        body, item = (reply, "item") if service == "ec2" else ({f"{action}Result": reply}, "member")
        return web.Response(text=_xml({f"{action}Response": body}, item))

    def _change_by_hand(self, query: Mapping[str, str]) -> Json:
        """Puts so many events about a subnet on the queue, after making it drift if that is asked for."""
        account, subnet = query["account"], self._clouds[query["account"]].subnets[query["subnet"]]
        if "drift" in query:
            subnet["mapPublicIpOnLaunch"] = str(subnet["mapPublicIpOnLaunch"] != "true").lower()
        for _ in range(int(query["events"])):
            self._queue.record(account, "ec2", "ModifySubnetAttribute", {"subnetId": query["subnet"]})
        return {"at": time.time(), "reads": self._reads_of[query["subnet"]]}

    async def _for_the_feed(self, account: str, service: str, action: str, form: Json) -> Json:
        self._counts["feed"] += 1
        if action == "UntagResource":
            self._queue.record(account, service, action, form)
        reply = await self._queue.receive(form) if action == "ReceiveMessage" else {}
        await asyncio.sleep(LATENCY)
        return reply

    async def _cloud_control(self, operation: str, params: Json) -> web.Response:
        await asyncio.sleep(LATENCY)
        self._counts["reads" if operation.startswith(("Get", "List")) else "writes"] += 1
        try:
            reply = self._cloud_control_api.answer(operation, params)
        except CloudControlError as error:
            return web.json_response({"__type": error.code, "Message": error.message}, status=error.status)
        return web.json_response(reply, dumps=partial(json.dumps, default=datetime.timestamp))

    def _admit(self, account: str, service: str, action: str) -> None:
        reads = action.startswith(_READ_VERBS)
        self._counts["reads" if reads else "writes"] += 1
        (size, rate), now = _READS if reads else _WRITES, time.monotonic()
        tokens, then = self._buckets.get((account, action), (size, now))
        tokens = min(size, tokens + (now - then) * rate)
        if account == self._starved or (tokens < 1 and service != "sqs"):
            self._counts["throttled"] += 1
            raise Refusal("RequestLimitExceeded" if service == "ec2" else "Throttling")
        self._buckets[account, action] = tokens - 1, now


async def _serve(port: int) -> None:
    # A stopped provider's long poll is cancelled, or it would take events that SQS would deliver again.
    server = web.Server(StandIn().answer, access_log=None, handler_cancellation=True)
    await asyncio.get_running_loop().create_server(server, "127.0.0.1", port, backlog=2048)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
