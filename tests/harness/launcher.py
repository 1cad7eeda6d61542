"""`provider-aws`, with its SDK calls handed to the layer at the configured endpoint, parameters and all.

So the layer needs none of AWS's wire protocols. test_wire.py, test_repeats.py and test_polls_over_http.py in
tests/engine, and the sandbox's tests, cover those.
"""

import asyncio
import pickle
from unittest import mock
from urllib.parse import urlsplit

from aiobotocore.client import AioBaseClient
from botocore import xform_name

from provider_aws.aws.sdk import calls
from provider_aws.cli import main
from provider_aws.runtime import discovery


async def _tunnel(self, operation_name, params):
    credentials, name, origin = self._request_signer._credentials, xform_name(operation_name), calls.origin.get()
    request = {
        "key": credentials and (await credentials.get_frozen_credentials()).access_key,
        "region": self.meta.region_name,
        "service": self.meta.service_model.service_name,
        "name": name,
        "params": params,
        "origin": origin[:3]
        if origin and origin.call.endswith(name)
        else None,  # Not the call that fetches credentials.
        "step": origin and origin.step,
    }
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(self.meta.endpoint_url).port)
    try:
        writer.write(pickle.dumps(request))
        reply = pickle.loads(await reader.read())
    finally:
        writer.close()
    if isinstance(reply, Exception):
        raise reply
    return reply


def tunnelled():
    return mock.patch.object(AioBaseClient, "_make_api_call", _tunnel)


def launch():
    discovery._LONGEST_PAUSE = 1  # Tests install each CRD when they first need it.
    with tunnelled():
        main()


if __name__ == "__main__":
    launch()
