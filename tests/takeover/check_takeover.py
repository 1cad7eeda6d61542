"""The Go provider creates the examples, ours takes them over, and the Go provider takes them back."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import yaml

from provider_aws.controllers.table import CLUSTER, rows_of
from provider_aws.crds.definitions import definitions
from provider_aws.managed import names
from provider_aws.managed.conditions import condition_of, holds
from provider_aws.manifests.reading import read_manifests
from provider_aws.runtime.kube import KubeError
from provider_aws.sandbox import emulator
from provider_aws.sandbox.control_plane import ControlPlane
from provider_aws.sandbox.tools import kubernetes_tools
from tests.harness.examples import kind_of
from tests.harness.provider import ROOT
from tests.harness.site import until
from tests.takeover.recorder import Recorder

POLL = 10
OURS = (sys.executable, "-m", "provider_aws")
EDITED = "sqs/Queue", "platform-jobs"


class Scene:
    def __init__(self, processes):
        self.processes, moto = processes, emulator.start_moto(processes)
        self.plane = ControlPlane(processes, kubernetes_tools())
        self.plane.start()
        self.admin, self.recorder, self.objects = self.plane.admin, Recorder(moto), {}
        files = sorted(Path(os.environ["PEER_CRDS"]).glob("*.yaml"))
        self.peer_crds = [yaml.load(file.read_text(), yaml.CSafeLoader) for file in files]
        self.plane.install(self.peer_crds)
        self.admin.apply(secret := emulator.credentials_secret("aws"))
        spec = emulator.config_spec(self.recorder.url, secret)
        spec["endpoint"]["signingRegion"] = "us-east-1"
        self.admin.apply(emulator.provider_config("default", spec))

    def replace_crds(self, crds):
        """As Crossplane does when the package changes."""
        for crd in crds:
            version = self.admin.get(crd)["metadata"]["resourceVersion"]
            self.admin.send(
                "PUT", self.admin.path(crd), crd | {"metadata": crd["metadata"] | {"resourceVersion": version}}
            )

    def run(self, name, command):
        self.processes.start(name, [*command, f"--poll={POLL}s"], {"KUBECONFIG": str(self.plane.kubeconfig)})

    def run_peer(self):
        self.run("peer", [Path(os.environ["PEER"]).resolve()])

    def now(self):
        return {key: self.admin.get(obj) for key, obj in self.objects.items()}

    def settled(self):
        return {key for key, obj in self.now().items() if holds(obj, "Ready") and holds(obj, "Synced")}

    def until_no_more_settle(self):
        best, since = 0, time.monotonic()
        while time.monotonic() - since < 60:
            self.processes.check()
            if (count := len(self.settled())) > best:
                best, since = count, time.monotonic()
            time.sleep(5)

    def forget(self, keys):
        for obj in [self.objects.pop(key) for key in keys]:
            self.admin.patch(obj, {"metadata": {"finalizers": None}})
            self.admin.delete(obj)

    def writes_during(self, polls):
        start = len(self.recorder.writes)
        time.sleep(polls * POLL)
        self.processes.check()
        return self.recorder.writes[start:]

    def passwords(self):
        secrets = self.admin.all_like({"apiVersion": "v1", "kind": "Secret"})
        entries = ((each["metadata"]["name"], *entry) for each in secrets for entry in each.get("data", {}).items())
        return {entry for entry in entries if "password" in entry[1].lower() and entry[2]}

    def plan(self):
        environment = os.environ | {"KUBECONFIG": str(self.plane.kubeconfig)}
        result = subprocess.run([*OURS, "plan", "--cluster", "-o", "json"], env=environment, stdout=subprocess.PIPE)
        return {(each["kind"], each["name"]): each for each in json.loads(result.stdout)["objects"]}


def external_names(scene):
    return {key: obj["metadata"]["annotations"].get(names.EXTERNAL_NAME) for key, obj in scene.now().items()}


def suit_the_go_provider(obj):
    """It would send an empty list of tags, which is refused, and remove its own Routes and SecurityGroupRules."""
    spec = obj.get("spec", {}).get("forProvider")
    if obj["kind"] == "SecurityGroup":
        spec.setdefault("tags", [{"key": "team", "value": "platform"}])
        spec["ignoreIngress"] = "ingress" not in spec
    elif obj["kind"] == "RouteTable":
        spec["ignoreRoutes"] = "routes" not in spec


def test_there_and_back(processes):
    scene = Scene(processes)
    platform = {(kind_of(m.obj), m.obj["metadata"]["name"]) for m in read_manifests([ROOT / "examples/platform"])}
    for obj in (each.obj for each in read_manifests([ROOT / "examples/platform", ROOT / "examples/kinds"])):
        suit_the_go_provider(obj)
        try:
            scene.admin.apply(obj)
        except KubeError as refusal:
            print(f"Not for the Go provider: {refusal}")
            continue
        if kind_of(obj) != "Secret":
            scene.objects[kind_of(obj), obj["metadata"]["name"]] = obj
    scene.run_peer()
    scene.until_no_more_settle()
    failed = scene.objects.keys() - scene.settled()
    print(f"\nThe Go provider cannot make {len(failed)} examples on moto: {sorted({kind for kind, _ in failed})}")
    assert not failed & platform
    scene.forget(failed)
    time.sleep(POLL)
    its_own_loops = set(scene.writes_during(3))
    processes.stop("peer")
    passwords, identities = scene.passwords(), external_names(scene)
    scene.admin.patch(scene.objects[EDITED], {"spec": {"forProvider": {"visibilityTimeout": 61}}})

    plan = scene.plan()
    for key, each in plan.items():
        if each["action"] != "none":
            print(key, each["action"], each["message"] or [(c["path"], c["old"], c["new"]) for c in each["changes"]])
    unreadable = {key for key, each in plan.items() if each["action"] == "error"}  # moto lacks a read of ours.
    assert not unreadable & platform
    assert {each["action"] for each in plan.values()} <= {"none", "hold", "error"}
    assert plan[EDITED]["action"] == "hold"

    start = len(scene.recorder.writes)
    scene.replace_crds(definitions(rows_of(None), [CLUSTER]))
    scene.run("ours", OURS)
    until(
        lambda: all(condition_of(obj, "UpToDate") for key, obj in scene.now().items() if key not in unreadable),
        "ours",
        300,
    )
    time.sleep(2 * POLL)
    assert scene.recorder.writes[start:] == []
    held = {key for key, obj in scene.now().items() if condition_of(obj, "UpToDate").get("reason") == "Held"}
    assert held == {key for key, each in plan.items() if each["action"] == "hold"}
    scene.admin.patch(scene.objects[EDITED], {"metadata": {"annotations": {names.APPROVE: "all"}}})
    assert scene.writes_during(1) == ["sqs SetQueueAttributes"]
    assert passwords <= scene.passwords()
    assert external_names(scene) == identities
    processes.stop("ours")

    scene.replace_crds(scene.peer_crds)
    scene.run_peer()
    assert set(scene.writes_during(5)) <= its_own_loops
    until(lambda: scene.settled() >= platform, "the Go provider")
    assert passwords <= scene.passwords()
    assert external_names(scene) == identities
    kinds = {kind for kind, _ in scene.objects.keys() - unreadable}
    print(f"{len(scene.objects) - len(unreadable)} objects of {len(kinds)} kinds went and came back, {len(held)} held;")
    print(f"{len(passwords)} passwords stayed. The Go provider repeats these writes by itself: {sorted(its_own_loops)}")
