"""The person whom an object asks for after a failed request, and who does just what its message says."""

import contextlib
import time
import uuid

from provider_aws.controllers.table import row_named
from provider_aws.managed.model import names
from provider_aws.runtime.documents import seconds_of
from provider_aws.runtime.kube import KubeError
from tests.soak.cloud_control_cases import stored
from tests.soak.cluster import GRACE

_HALF_MADE, _UNNAMED = "its create failed halfway", "a resource that AWS did not name"
_MAY_HAVE_RUN = "the job may have been started"


class Person:
    def __init__(self, cluster, failed_requests):
        self._cluster, self._failed_requests = cluster, failed_requests

    def attend(self, it):
        """Fails if the object asks for a person, and no failure of that sort has been injected."""
        status = it.obj.get("status", {})
        news = " ".join(each.get("message", "") for each in status.get("conditions", ()))
        is_answered = it.annotations.get(names.RECONCILE_REQUESTED) != status.get("lastHandledReconcileAt")
        if is_answered or "deletionTimestamp" in it.obj["metadata"]:
            return
        if _HALF_MADE in news:
            self._require(it, "CREATE", lambda failure: failure.takes_effect)
            self._answer(it, "accepted a half-made resource")
        elif _UNNAMED in news:
            self._require(it, "CREATE", lambda failure: not failure.names_it)
            if made := list(stored(it.site.aws, it.kind)):
                assert len(made) == 1, f"duplicate: AWS holds {len(made)} of it"
                self._answer(it, "named what a create left", {names.EXTERNAL_NAME: made[0]})
            else:
                self._answer(it, "had a create tried again")
        elif names.TO_TRY_AGAIN in news:
            self._require(it, "UPDATE", lambda failure: failure.code in ("NotStabilized", "ServiceTimeout"))
            self._answer(it, "had an update tried again")

    def attend_job(self, it, count):
        """Lets a job start again, once AWS has had time to show an interrupted start and `count()` finds none."""
        pending = it.annotations.get(names.CREATE_PENDING)
        is_asked = pending and _MAY_HAVE_RUN in it.condition("Synced").get("message", "")
        if is_asked and time.time() > seconds_of(pending) + GRACE and count() == 0:
            metadata = {"resourceVersion": it.obj["metadata"]["resourceVersion"]}
            with contextlib.suppress(KubeError):  # It has changed since, and will ask again.
                it.patch({"metadata": metadata | {"annotations": {names.CREATE_PENDING: None}}})
                self._cluster.answers["let a job start again"] += 1

    def _require(self, it, operation, explains):
        wanted = row_named(it.kind).cfn_type, operation
        failures = [failure for *request, failure in self._failed_requests.injected if tuple(request) == wanted]
        assert any(map(explains, failures)), f"it asks for a person with no cause: {it}"

    def _answer(self, it, what, annotations=None):
        with contextlib.suppress(KubeError):  # A restore is replacing it, and it will ask again.
            it.patch({"metadata": {"annotations": {names.RECONCILE_REQUESTED: uuid.uuid4().hex} | (annotations or {})}})
            self._cluster.answers[what] += 1
