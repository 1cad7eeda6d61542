"""The Kubernetes client, against a small server on loopback that answers as each test says."""

import asyncio
import contextlib
import json
import os
import socket
import ssl
import sys
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from provider_aws.runtime import kubeconfig
from provider_aws.runtime.discovery import Discovery
from provider_aws.runtime.kube import Key, Kube, KubeError, Resource, _socket_with_keep_alive
from provider_aws.runtime.kubeconfig import NoClusterError, log_in
from provider_aws.runtime.manager import Manager

THINGS = Resource("example.org", "v1", "Thing", "things")
DISCOVERY = {
    "items": [
        {
            "metadata": {"name": "example.org"},
            "versions": [{"version": "v1", "resources": [{"resource": "things", "scope": "Cluster"}]}],
        }
    ]
}


def config_of(server, user=None, name="c"):
    return {
        "current-context": name,
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "clusters": [{"name": name, "cluster": {"server": server}}],
        "users": [{"name": name, "user": user or {"token": "test"}}],
    }


@pytest.fixture
async def api():
    """`api.answer(request)` is the test's, and `await api.connect(user)` gives a client."""
    api, clients = SimpleNamespace(requests=[]), []

    async def handle(request):
        api.requests.append(request)
        return await api.answer(request)

    async def connect(user=None):
        clients.append(await Kube.connect(config_of(str(server.make_url("")), user)))
        return clients[-1]

    app, api.connect = web.Application(), connect
    app.router.add_route("*", "/{path:.*}", handle)
    async with TestServer(app, host="127.0.0.1") as server:
        yield api
        for client in clients:
            await client.close()


@pytest.mark.parametrize("second", [{"current-context": "b"}, {"current-context": ""}, None])
async def test_the_first_file_that_names_a_context_wins(tmp_path, monkeypatch, second):
    (tmp_path / "a").write_text(json.dumps(config_of("https://127.0.0.1:1", name="a")))
    (tmp_path / "b").write_text(json.dumps(config_of("https://127.0.0.1:2", name="b") | second) if second else "")
    monkeypatch.setenv("KUBECONFIG", os.pathsep.join(str(tmp_path / name) for name in ("missing", "a", "b")))
    assert (await log_in()).host == "https://127.0.0.1:1"


async def test_a_missing_kubeconfig_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "none"))
    with pytest.raises(NoClusterError, match="none: it is missing or empty"):
        await log_in()


async def test_certificates_are_checked_without_the_strict_rules(monkeypatch):
    strict = ssl.create_default_context()
    strict.verify_flags |= ssl.VERIFY_X509_STRICT  # As from Python 3.13 on.
    monkeypatch.setattr(ssl, "create_default_context", lambda cafile: strict)
    tls = (await log_in(config_of("https://127.0.0.1:1"))).tls
    assert (tls.check_hostname, tls.verify_mode) == (True, ssl.CERT_REQUIRED)
    assert not tls.verify_flags & ssl.VERIFY_X509_STRICT


def test_connections_are_probed():
    with _socket_with_keep_alive((socket.AF_INET, socket.SOCK_STREAM, 0, "", ("127.0.0.1", 1))) as made:
        assert made.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)


@pytest.mark.parametrize("source", ["tokenFile", "exec"])
@pytest.mark.parametrize("when", ["in time", "after a 401"])
async def test_a_token_is_renewed(api, tmp_path, monkeypatch, source, when):
    file = tmp_path / "token"
    script = (
        "import json, sys; print(json.dumps({'apiVersion': 'client.authentication.k8s.io/v1',"
        " 'kind': 'ExecCredential', 'status': {'token': open(sys.argv[1]).read()}}))"
    )
    command = {"apiVersion": "client.authentication.k8s.io/v1", "command": sys.executable}
    users = {"tokenFile": str(file), "exec": command | {"args": ["-c", script, str(file)]}}

    async def answer(request):
        is_current = request.headers["Authorization"] == f"Bearer {file.read_text()}"
        return web.json_response({}, status=200 if is_current else 401)

    file.write_text("first")
    api.answer, kube = answer, await api.connect({source: users[source]})
    await kube.request("GET", "/a")
    file.write_text("second")
    if when == "in time":
        monkeypatch.setattr(kubeconfig, "_TOKEN_CHECK_SECONDS", 0)
    else:
        await asyncio.sleep(1.1)
    await kube.request("GET", "/a")
    assert len(api.requests) == (2 if when == "in time" else 3)


@pytest.mark.parametrize(("refusals", "passes"), [(2, True), (99, False)])
async def test_a_throttled_request_is_sent_again_a_few_times(api, refusals, passes):
    async def answer(request):
        return web.json_response({}, status=429 if len(api.requests) <= refusals else 200, headers={"Retry-After": "0"})

    api.answer, kube = answer, await api.connect()
    outcome = (await asyncio.gather(kube.request("POST", "/a", {}), return_exceptions=True))[0]
    assert (outcome == {}, len(api.requests)) == (passes, 3 if passes else 10)


async def test_discovery_is_fetched_whole_only_when_it_has_changed(api):
    async def answer(request):
        is_known = request.headers.get("If-None-Match") == '"1"'
        return web.Response(status=304) if is_known else web.json_response(DISCOVERY, headers={"ETag": '"1"'})

    api.answer = answer
    discovery = Discovery(await api.connect())
    await discovery.refresh()
    await discovery.refresh()
    assert discovery.serves(THINGS)
    assert [each.headers.get("If-None-Match") for each in api.requests] == [None, '"1"']


def _answer_by_path(api, listing, things):
    async def answer(request):
        if request.path == "/apis":
            return web.json_response(listing)
        return web.json_response({"metadata": {"resourceVersion": "1"}}, status=things)

    api.answer = answer


@pytest.mark.parametrize(("status", "is_installed"), [(200, True), (403, False), (404, False)])
async def test_a_type_that_discovery_leaves_out_is_asked_for_once(api, status, is_installed):
    _answer_by_path(api, {"items": []}, things=status)
    discovery = Discovery(await api.connect())
    await discovery.refresh()
    watch = asyncio.create_task(discovery.until_served(THINGS))
    answers = await asyncio.gather(discovery.is_installed(THINGS), discovery.is_installed(THINGS))
    assert [*answers, await discovery.is_installed(THINGS), watch.done()] == [is_installed] * 4
    assert [each.path for each in api.requests] == ["/apis", THINGS.path()]
    _answer_by_path(api, DISCOVERY, things=200)
    await discovery.refresh()
    await watch
    assert await discovery.is_installed(THINGS)


async def test_the_question_for_a_type_does_not_wait_behind_a_backlog(api):
    _answer_by_path(api, {"items": []}, things=200)
    kube = await api.connect()
    backlog = [kube.request("GET", "/other") for _ in range(100)]
    await asyncio.gather(*backlog, Discovery(kube).is_installed(THINGS))
    assert [each.path for each in api.requests].index(THINGS.path()) < 50


async def test_a_type_does_not_count_as_absent_while_the_server_starts(api):
    _answer_by_path(api, {"items": []}, things=503)
    discovery = Discovery(await api.connect())
    await discovery.refresh()
    with pytest.raises(KubeError):
        await discovery.is_installed(THINGS)
    _answer_by_path(api, {"items": []}, things=200)
    assert await discovery.is_installed(THINGS)


@pytest.mark.parametrize(("status", "stays"), [(200, True), (503, True), (404, False)])
async def test_a_type_in_use_outlasts_a_gap_in_discovery(api, status, stays):
    _answer_by_path(api, DISCOVERY, things=200)
    discovery = Discovery(await api.connect())
    await discovery.refresh()
    await discovery.until_served(THINGS)
    _answer_by_path(api, {"items": []}, things=status)
    with pytest.raises(KubeError) if status == 503 else contextlib.nullcontext():
        await discovery.refresh()
    assert discovery.serves(THINGS) == stays


async def test_an_api_server_that_is_too_old_is_named(api):
    async def answer(request):
        return web.json_response({"kind": "APIGroupList", "groups": []})

    api.answer = answer
    with pytest.raises(KubeError, match=r"Kubernetes 1\.27 or later"):
        await Discovery(await api.connect()).refresh()


@pytest.mark.parametrize("noticed_by", ["a lost connection", "conflicts"])
async def test_the_cache_follows_a_restore_of_etcd(api, noticed_by):
    thing, key, watches = {"metadata": {"name": "a", "resourceVersion": "90"}}, Key("", "a"), asyncio.Queue()

    async def answer(request):
        if "watch" in request.query:  # It stays silent, as one from a version that the server has not reached.
            await web.StreamResponse().prepare(request)
            watches.put_nowait(request)
            await asyncio.Event().wait()
        listing = {"items": [thing], "metadata": {"resourceVersion": thing["metadata"]["resourceVersion"]}}
        return web.json_response({"/apis": DISCOVERY, THINGS.path(): listing}.get(request.path, thing))

    api.answer = answer
    manager = Manager(await api.connect())
    await manager.discovery.refresh()
    store = manager.store(THINGS)
    first = await watches.get()
    thing["metadata"]["resourceVersion"] = "7"
    first.transport.abort() if noticed_by == "a lost connection" else await manager.check_cache(store, key)
    await asyncio.wait_for(watches.get(), 20)
    assert store.version(key) == 7
    await manager.stop(drain=False)
