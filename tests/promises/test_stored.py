"""The objects and Secrets that a release stored are taken over, with no write to AWS and no password lost.

The release's own calls are sent again to a new account. That gives its resources new ids, which then replace the
recorded ones everywhere.
"""

import base64
import contextlib
import hashlib
import json
import re

import pytest
from botocore.exceptions import ClientError

from provider_aws.aws.sdk.models import is_read
from provider_aws.managed.model import names
from tests.harness.service import Call
from tests.promises.recordings import RELEASES, recording


class NewIds(dict):
    def learn(self, recorded, new):
        if isinstance(recorded, dict) and isinstance(new, dict):
            for name in recorded.keys() & new.keys():
                self.learn(recorded[name], new[name])
        elif isinstance(recorded, list) and isinstance(new, list):
            for pair in zip(recorded, new, strict=False):
                self.learn(*pair)
        elif isinstance(new, str) and len(new) > 5 and self.put_into(recorded) != new:
            self[recorded] = new
            if "/" in recorded:  # Route 53 answers /hostedzone/ID. A new secret key may have a slash by chance.
                self[recorded.rpartition("/")[2]] = new.rpartition("/")[2]

    def put_into(self, document):
        pattern = "|".join(map(re.escape, sorted(self, key=len, reverse=True)))
        return json.loads(re.sub(pattern, lambda found: self[found[0]], json.dumps(document)))


# These two are format 1, spelled out so that a change to the product's own cannot pass unnoticed.
def endpoint_digest(endpoint):
    return hashlib.blake2s(
        json.dumps(endpoint, sort_keys=True, separators=(",", ":")).encode(), digest_size=6
    ).hexdigest()


def vault_name(namespace, claim):
    return "provider-aws-vault-" + hashlib.sha256(f"{namespace}\n{claim}".encode()).hexdigest()[:32]


def text_of(secret):
    return {key: base64.b64decode(value).decode() for key, value in secret.get("data", {}).items()}


def send_again(aws, calls, ids):
    for recorded in calls:
        call = Call(recorded["service"], recorded["name"], ids.put_into(recorded["params"]), recorded["region"])
        if is_read(call.name):
            with contextlib.suppress(ClientError):  # Reads move the stand-in through its waiting states.
                reply = aws.answer(call)
                # Cloud Map names its result here.
                ids.learn(recorded["reply"].get("Operation"), reply.get("Operation"))
        else:
            ids.learn(recorded["reply"], aws.answer(call))


@pytest.mark.parametrize(("release", "kind"), [(each, kind) for each in RELEASES for kind in recording("stored", each)])
def test_what_a_release_stored_is_taken_over(site, aws, release, kind):
    stored = recording("stored", release)[kind]
    endpoints = endpoint_digest(stored["endpoint"]), endpoint_digest(site.config["spec"]["endpoint"])
    ids = NewIds([(stored["account"], aws.id), endpoints])
    send_again(aws, stored["calls"], ids)
    for vault in stored["vaults"]:
        claim = vault["metadata"]["annotations"]["aws.crossplane.io/resource"]
        assert vault["metadata"]["name"] == vault_name(f"t{stored['account']}", claim)
        name = vault_name(site.namespace, ids.put_into(claim))
        site.put_secret(name, vault["metadata"]["namespace"], **ids.put_into(text_of(vault)))
    # The connection Secrets are left out, so that only the vaults can bring their passwords back.
    connections = [each for each in stored["secrets"] if each["metadata"].get("ownerReferences")]
    for secret in (each for each in stored["secrets"] if each not in connections):
        site.put_secret(secret["metadata"]["name"], **text_of(secret))

    objects = ids.put_into(stored["objects"])
    for obj in reversed(objects):  # A table that came before its Route objects would remove their routes.
        metadata = {name: obj["metadata"][name] for name in ("name", "annotations", "finalizers")}
        site.apply(obj | {"metadata": metadata}).settled()
    it = site.get(kind).polled()

    assert aws.writes() == []
    for obj, now in zip(reversed(objects), site.objects.values(), strict=True):
        assert now.refresh().spec == obj["spec"]["forProvider"]
        before, after = (json.loads(each[names.RECORD]) for each in (obj["metadata"]["annotations"], now.annotations))
        assert [after.get(name) for name in ("name", "at", "claim", "since")] == [
            before.get(name) for name in ("name", "at", "claim", "since")
        ]
    for secret in connections:
        published, before = site.secret(secret["metadata"]["name"]), ids.put_into(text_of(secret))
        assert published.keys() >= before.keys()
        assert published.get("password") == before.get("password"), it
