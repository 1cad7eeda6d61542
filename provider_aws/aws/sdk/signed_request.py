"""A request that the SDK has signed, in a form that can be signed again at a third of the SDK's cost.

Only the time and the keys differ between two signatures. The steps are those of IAM's guide, "Create a signed AWS API
request".
"""

import hashlib
import hmac
import re
import time
from typing import Any, NamedTuple

from botocore.auth import SIGV4_TIMESTAMP, S3SigV4Auth, SigV4Auth
from botocore.awsrequest import AWSPreparedRequest, AWSRequest

_ALGORITHM = "AWS4-HMAC-SHA256"
_AUTHORIZATION = re.compile(rf"{_ALGORITHM} Credential=[^/]+/\d+/([^/]+)/([^/]+)/aws4_request, SignedHeaders=([^,]+),")
_DATE, _TOKEN = "x-amz-date", "x-amz-security-token"
_FOR_ONE_CALL = frozenset({"authorization", _DATE, _TOKEN, "amz-sdk-invocation-id", "amz-sdk-request"})
_DATE_MARK, _TOKEN_MARK = "\0", "\1"  # No URL or header can hold these.


class SignedRequest(NamedTuple):
    method: str
    url: str
    body: bytes | None
    headers: dict[str, str]  # Without those of one call.
    region: str
    service: str
    signed_names: str
    canonical: str  # With marks in place of the time and the session token.

    def is_like(self, request: Any) -> bool:
        return (self.method, self.url, self.body) == (request.method, request.url, _body_of(request))

    def signed_now(self, keys: Any) -> Any:
        """None if the keys have gained or lost a session token, since other headers are then signed."""
        if bool(keys.token) != (_TOKEN_MARK in self.canonical):
            return None
        now = time.strftime(SIGV4_TIMESTAMP, time.gmtime())
        headers = self.headers | {"X-Amz-Date": now, "Authorization": self.authorization(keys, now)}
        if keys.token:
            headers["X-Amz-Security-Token"] = keys.token
        return AWSPreparedRequest(self.method, self.url, headers, self.body, stream_output=False)

    def authorization(self, keys: Any, timestamp: str) -> str:
        token = " ".join((keys.token or "").split())  # A header's value is signed without extra white space.
        canonical = self.canonical.replace(_DATE_MARK, timestamp).replace(_TOKEN_MARK, token)
        scope = timestamp[:8], self.region, self.service, "aws4_request"
        scope_text, key = "/".join(scope), f"AWS4{keys.secret_key}".encode()
        to_sign = f"{_ALGORITHM}\n{timestamp}\n{scope_text}\n{hashlib.sha256(canonical.encode()).hexdigest()}"
        for part in (*scope, to_sign):
            key = hmac.digest(key, part.encode(), "sha256")
        credential = f"{keys.access_key}/{scope_text}"
        return f"{_ALGORITHM} Credential={credential}, SignedHeaders={self.signed_names}, Signature={key.hex()}"


def reusable(request: Any, keys: Any) -> SignedRequest | None:
    """None unless our signature equals the SDK's. It does not for a directory bucket, which has keys of its own."""
    sent = {name.lower(): _text(value) for name, value in request.headers.items()}
    if keys is None or _DATE not in sent or not (found := _AUTHORIZATION.match(sent.get("authorization", ""))):
        return None
    (region, service, names), body = found.groups(), _body_of(request)
    headers = {name: sent[name.lower()] for name in request.headers if name.lower() not in _FOR_ONE_CALL}
    marked = {name.lower(): value for name, value in headers.items()} | {_DATE: _DATE_MARK, _TOKEN: _TOKEN_MARK}
    signed = {name: marked[name] for name in names.split(";") if name in marked}
    signer = (S3SigV4Auth if service == "s3" else SigV4Auth)(keys, service, region)
    canonical = signer.canonical_request(AWSRequest(request.method, request.url, signed, body))
    ours = SignedRequest(request.method, request.url, body, headers, region, service, names, canonical)
    return ours if ours.authorization(keys, sent[_DATE]) == sent["authorization"] else None


def _text(value: str | bytes) -> str:
    return value.decode() if isinstance(value, bytes) else value


def _body_of(request: Any) -> bytes | None:
    body: str | bytes | None = request.body
    return body.encode() if isinstance(body, str) else body
