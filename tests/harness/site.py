"""One test's part of the world: a namespace, an AWS account, and a ProviderConfig that joins them."""

import base64
import contextlib
import copy
import os
import time

from provider_aws.controllers.table import CLUSTER, NAMESPACED, row_named
from provider_aws.crds.definitions import managed_crd
from provider_aws.managed.model import names
from provider_aws.managed.model.conditions import condition_of
from provider_aws.managed.model.identity import PROVIDER_CONFIGS, TENANT_CONFIGS
from provider_aws.runtime.documents import merged
from provider_aws.runtime.kube import KubeError
from provider_aws.sandbox import emulator
from tests.harness import examples
from tests.harness.layer import REGION
from tests.harness.provider import POLL, SHARD_LABEL

PATIENCE = float(os.environ.get("TEST_PATIENCE", 90))
RARELY = {"metadata": {"annotations": {names.POLL_INTERVAL: "1h"}}}
_installed = set()


def until(check, what="it", seconds=PATIENCE):
    """The first true result of `check`. `what` describes it, as text or as a function."""
    deadline, pause = time.monotonic() + seconds, 0.05
    while not (result := check()):
        assert time.monotonic() < deadline, f"timed out waiting for {what() if callable(what) else what}"
        time.sleep(pause)
        pause = min(1.3 * pause, 0.5)
    return result


def install(admin, kind, scope):
    def is_served():
        with contextlib.suppress(KubeError):
            return admin.resource({"apiVersion": resource.api_version, "kind": resource.kind})

    resource = scope.type_of(row_named(kind)).resource
    if (admin.port, resource) not in _installed:
        if not is_served():  # Another worker may have installed it.
            admin.apply(managed_crd(row_named(kind), scope, described=False))
        until(is_served, f"the CRD of {kind}")
        _installed.add((admin.port, resource))


class Object:
    """A managed resource. Its attributes are as it was when last read, which every wait does."""

    def __init__(self, site, obj):
        self.site, self.obj, self.kind = site, obj, examples.kind_of(obj)

    def __repr__(self):
        conditions = self.obj.get("status", {}).get("conditions", ())
        news = "; ".join(f"{c['type']}={c['status']} {c['reason']} {c.get('message', '')}" for c in conditions)
        return f"{self.kind} {self.obj['metadata']['name']} ({news})"

    @property
    def annotations(self):
        return self.obj["metadata"].get("annotations", {})

    @property
    def name(self):
        """The external name."""
        return self.annotations.get(names.EXTERNAL_NAME, "")

    @property
    def spec(self):
        return self.obj["spec"]["forProvider"]

    @property
    def status(self):
        return self.obj.get("status", {}).get("atProvider", {})

    def condition(self, name):
        return condition_of(self.obj, name)

    def refresh(self):
        """None once it has gone."""
        found = self.site.admin.get(self.obj)
        self.obj = found or self.obj
        return self if found else None

    def until(self, check, what="a change"):
        def holds():
            assert not self.site.aws.crashes, self.site.aws.crashes[0]
            return self.refresh() and check(self)

        until(holds, lambda: f"{what} of {self}")
        return self

    def _is_current(self, name):
        return self.condition(name).get("observedGeneration") in (None, self.obj["metadata"]["generation"])

    def is_settled(self):
        types = ("Ready", "Synced", "UpToDate")
        return all(self.condition(name).get("status") == "True" and self._is_current(name) for name in types)

    def is_unavailable(self):
        return self.condition("Ready").get("reason") == "Unavailable"

    def settled(self):
        return self.until(Object.is_settled, "the settling")

    def says(self, name, text=""):
        """Waits until the condition is False with this in its reason or message, and returns the message."""

        def holds(_):
            condition = self.condition(name)
            news = f"{condition.get('reason')} {condition.get('message')}"
            return condition.get("status") == "False" and text in news and self._is_current(name)

        return self.until(holds, f"{name}=False with {text!r}").condition(name).get("message", "")

    def patch(self, change):
        self.obj = self.site.admin.patch(self.obj, self.site.moved_in(change))
        return self

    def edit(self, **for_provider):
        """A merge patch of `forProvider`, where None removes a field."""
        return self.patch({"spec": {"forProvider": for_provider}})

    def annotate(self, key, value):
        return self.patch({"metadata": {"annotations": {key: value}}})

    def delete(self):
        self.site.admin.delete(self.obj)
        return self

    def gone(self):
        until(lambda: self.site.aws.crashes or not self.refresh(), lambda: f"the deletion of {self}")
        assert not self.site.aws.crashes, self.site.aws.crashes[0]

    def polled(self, times=2):
        """Waits until the provider has had time for so many polls, and has read AWS in each."""
        for _ in range(times):
            start = len(self.site.aws.calls)
            until(lambda start=start: any(c.origin and c.origin[0] == self.kind for c in self.site.aws.calls[start:]))
            time.sleep(POLL / 2)
        return self.refresh()

    def stays_quiet(self):
        """Two polls write nothing, to AWS or to the object."""
        start, row = len(self.site.aws.calls), row_named(self.kind)
        health = None if row.is_cloud_control else row.load().health
        # A health that is a function lists no states.
        busy = {state.lower() for state in getattr(health, "busy", ("modifying", "updating"))}
        self.until(lambda it: not busy & {str(value).lower() for value in it.status.values()}, "the end of the change")
        version = self.obj["metadata"]["resourceVersion"]
        before = copy.deepcopy(self.obj)
        self.polled()
        assert self.site.aws.writes(start) == []
        assert self.obj["metadata"]["resourceVersion"] == version, (before, self.obj)
        return self

    def connection(self):
        """The connection Secret's text, by key."""
        return self.site.secret(self.obj["spec"]["writeConnectionSecretToRef"]["name"])


class Site:
    """Manifests are written cluster-scoped, and applied in the namespace unless `cluster_scoped` is set."""

    def __init__(self, admin, aws, shard, cluster_scoped=False, namespace=None):
        self.admin, self.aws, self.shard, self.scope = admin, aws, shard, CLUSTER if cluster_scoped else NAMESPACED
        self.namespace, self.objects = namespace or f"t{aws.id}", {}
        admin.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": self.namespace}})
        secret = admin.apply(emulator.credentials_secret("aws-credentials", self.namespace, aws.id))
        secret["metadata"] = {"name": "aws-credentials", "namespace": self.namespace}
        resource = PROVIDER_CONFIGS if cluster_scoped else TENANT_CONFIGS
        metadata = {"name": self.namespace} | ({} if cluster_scoped else {"namespace": self.namespace})
        config = {"apiVersion": resource.api_version, "kind": resource.kind, "metadata": metadata}
        self.config = admin.apply(config | {"spec": emulator.config_spec(aws.layer.url, secret)})

    def unique(self, name):
        """For a cluster-scoped object."""
        return f"{name}-{self.namespace}"

    def manifest(self, kind, name, for_provider, external_name=None, annotations=None, **spec):
        row = row_named(kind)
        has_region = row.schema.region_field == "region" and "region" in row.schema.parameters.children
        region = {"region": REGION} if has_region else {}
        annotations = (annotations or {}) | ({names.EXTERNAL_NAME: external_name} if external_name else {})
        return {
            "apiVersion": CLUSTER.type_of(row).resource.api_version,
            "kind": row.kind,
            "metadata": {"name": name, "annotations": annotations},
            "spec": {"forProvider": merged(region, for_provider), **spec},
        }

    def create(self, kind, name, for_provider, **more):
        """`more` is `external_name`, `annotations`, and fields of the spec beside `forProvider`."""
        return self.apply(self.manifest(kind, name, for_provider, **more))

    def example(self, kind, name=None, /, **for_provider):
        """Applies what a kind's example needs, and then the example, with this merge patch of `forProvider`."""
        obj = merged(examples.example(kind, name), {"spec": {"forProvider": for_provider}})
        self.provide(examples.dependencies(kind, obj))
        return self.apply(obj)

    def provide(self, manifests):
        """Applies those that are not there yet, polled only rarely, and waits for them."""
        missing = [each for each in manifests if (examples.kind_of(each), each["metadata"]["name"]) not in self.objects]
        for applied in [self.apply(merged(each, RARELY)) for each in missing]:
            if applied.kind == "Secret":
                continue
            applied.until(lambda it: it.is_settled() or it.is_unavailable(), "the settling")
            if not applied.is_settled():  # It waits for a person, as for a verification. Only its next poll would tell.
                applied.annotate(names.RECONCILE_REQUESTED, "provided").settled()

    def apply(self, manifest):
        obj, kind = self.moved_in(manifest), examples.kind_of(manifest)
        if kind == "Secret" or self.scope.namespaced:
            obj["metadata"]["namespace"] = self.namespace
        if kind != "Secret":
            install(self.admin, kind, self.scope)
            obj["metadata"].setdefault("labels", {}).setdefault(SHARD_LABEL, self.shard)
            config = {"name": self.namespace} | ({"kind": "ProviderConfig"} if self.scope.namespaced else {})
            obj["spec"].setdefault("providerConfigRef", config)
            if self.scope.namespaced:
                obj["apiVersion"] = self.scope.type_of(row_named(kind)).resource.api_version
                if obj["spec"].pop("deletionPolicy", None) == "Orphan":
                    obj["spec"]["managementPolicies"] = ["Observe", "Create", "Update", "LateInitialize"]
        applied = self.objects[kind, obj["metadata"]["name"]] = Object(self, self.admin.create(obj))
        return applied

    def get(self, kind, name=None):
        """An object that was applied here: by default, the first of its kind."""
        return next(each for key, each in self.objects.items() if key[0] == kind and name in (None, key[1])).refresh()

    def moved_in(self, value):
        """A copy in which every reference to a Secret names this namespace, and every other one this scope."""
        if isinstance(value, dict) and value.keys() >= {"to", "from"}:
            return value | {"from": self._source_moved_in(value["from"])}
        if isinstance(value, dict):
            is_reference = "name" in value and value.keys() <= {"name", "namespace", "key"} and "namespace" in value
            moved = {name: self.moved_in(inner) for name, inner in value.items()}
            return moved | {"namespace": self.namespace} if is_reference else moved
        return [self.moved_in(inner) for inner in value] if isinstance(value, list) else value

    def _source_moved_in(self, source):
        if source.get("kind") == "Secret":
            return source | {"namespace": self.namespace}
        if "apiVersion" not in source:
            return source
        return source | {"apiVersion": self.scope.type_of(row_named(examples.kind_of(source))).resource.api_version}

    def _secret(self, name, namespace=None):
        return {
            "apiVersion": "v1",
            "kind": "Secret",
            "metadata": {"name": name, "namespace": namespace or self.namespace},
        }

    def secret(self, name, namespace=None):
        """Its text by key, or None."""
        found = self.admin.get(self._secret(name, namespace))
        return found and {key: base64.b64decode(value).decode() for key, value in found.get("data", {}).items()}

    def put_secret(self, name, namespace=None, /, **text):
        """Returns a selector of its first key."""
        data = {key: base64.b64encode(value.encode()).decode() for key, value in text.items()}
        secret = self._secret(name, namespace)
        self.admin.apply(secret | {"data": data})
        return secret["metadata"] | {"key": next(iter(text))}

    def delete_secret(self, name, namespace=None):
        self.admin.delete(self._secret(name, namespace))

    def delete_all(self):
        """All at once, as kubectl does."""
        for each in [each.delete() for each in self.objects.values() if each.kind != "Secret"]:
            each.gone()

    def close(self):
        """Removes the objects behind the provider's back."""
        unlabelled = {"metadata": {"finalizers": None, "labels": {SHARD_LABEL: None}}}
        usages = {"apiVersion": self.config["apiVersion"], "kind": "ProviderConfigUsage"}
        for each in self.objects.values():
            with contextlib.suppress(KubeError):
                self.admin.patch(each.obj, unlabelled)
                self.admin.delete(each.obj)
            self.admin.delete(usages | {"metadata": {"name": each.obj["metadata"]["uid"], "namespace": self.namespace}})
        self.admin.delete(self.config)
