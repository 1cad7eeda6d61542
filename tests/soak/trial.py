"""One example's life in the storm, in an account of its own."""

import random
import time

from provider_aws.aws.sdk.models import is_read
from provider_aws.controllers.table import row_named
from provider_aws.runtime.documents import merged
from provider_aws.verify.examples import key_of, listed_sources
from tests.engine.shortcuts import TRUST
from tests.harness import examples
from tests.harness.cases import assert_shows
from tests.harness.site import RARELY, Object, Site, until
from tests.soak.accidents import holds_data
from tests.soak.audit import Audit, create_calls
from tests.soak.bad_feed import BadFeed
from tests.soak.cluster import GRACE, has_its_annotations
from tests.soak.person import Person
from tests.soak.weather import Weather

_STORM_SECONDS, _CALM_SECONDS = 120, 150
_ASKS_A_PERSON = ("cannot determine creation result", "an interrupted create may have made")


class StoppedForAPerson(Exception):
    """Right only where nothing can identify what a create made."""


def others_resources(aws):
    """Look-alikes of the examples, with a function that reads them."""
    tags = [{"ResourceType": "vpc", "Tags": [{"Key": "team", "Value": "platform"}]}]
    vpc = aws.ec2.create_vpc(CidrBlock="10.0.0.0/16", TagSpecifications=tags)["Vpc"]["VpcId"]
    subnet = aws.ec2.create_subnet(VpcId=vpc, CidrBlock="10.0.0.0/24")["Subnet"]["SubnetId"]
    group = aws.ec2.create_security_group(VpcId=vpc, GroupName="example", Description="Theirs")["GroupId"]
    aws.iam.create_role(RoleName="example-theirs", AssumeRolePolicyDocument=TRUST)
    return lambda: (
        aws.ec2.describe_vpcs(VpcIds=[vpc]),
        aws.ec2.describe_subnets(SubnetIds=[subnet]),
        aws.ec2.describe_security_groups(GroupIds=[group]),
        aws.iam.get_role(RoleName="example-theirs"),
    )


class Trial:
    def __init__(self, case, accident, cluster, layer, rng):
        self._case, self._accident, self._cluster, self.rng = case, accident, cluster, rng
        self.site = Site(cluster.admin, layer.new_account(), "soak")
        if rng.random() < 0.5:
            BadFeed(self.site, cluster.feed_faults, random.Random(rng.random()))
        self.weather, self.audit = Weather(cluster, self.site, rng), Audit(self.site.aws)
        self.manifest = examples.example(case.kind, case.example)
        """As git has it, so with the updates so far."""
        self.updates = examples.updates(case.kind, self.manifest["metadata"]["name"])
        self.it, self._count_before = None, 0
        self._person = Person(cluster, self.weather.failed_requests)

    def run(self):
        read_theirs = others_resources(self.site.aws)
        theirs, is_late = read_theirs(), self._accident.may_follow_updates and self.rng.random() < 0.5
        self._create()
        if not is_late:
            self._suffer_accident()
        self._update()
        if is_late:
            self._suffer_accident()
        self._check_in_calm()
        self._delete()
        assert read_theirs() == theirs, "somebody else's resource was touched"

    def count(self):
        """How many resources AWS holds for the example."""
        return len(self._case.census(self.site.aws, self.site)) - self._count_before

    def password(self):
        """The published one, if the kind has one."""
        return self.it.connection()["password"] if "password" in self._case.connection else None

    def _create(self):
        case, site = self._case, self.site
        needed = examples.dependencies(case.kind, self.manifest, *self.updates)
        sources = {key for each in (self.manifest, *self.updates) for key in listed_sources(each)}
        for secret in (each for each in needed if key_of(each) in sources and each["kind"] == "Secret"):
            self.weather.secrets |= set(secret["stringData"].values())
        for each in [site.apply(merged(each, RARELY)) for each in needed]:
            self._settle(each)
        self._count_before = self.count()
        if case.recovers and self.rng.random() < 0.5:
            site.aws.lose_reply([call for call in create_calls(case.kind) if not is_read(call)])
        self.it = self._settle(site.apply(self.manifest))

    def _settle(self, it):
        self.wait(it, Object.is_settled)
        if it.kind != "Secret" and holds_data(it.kind):
            self.audit.keep(it)
        return it

    def _suffer_accident(self):
        self._check_count()
        self.audit.keep(self.it)
        self._cluster.accidents[self._accident.name] += 1
        self._accident.strike(self)
        self.audit.check()
        if not holds_data(self.it.kind):  # An update may move it, by a delete and a create.
            self.audit.release(self.it)

    def _update(self):
        for update in self.updates:
            self.manifest = merged(self.manifest, update)
            self.it.patch(update)
            self._accident.meanwhile(self)
            self.wait(self.it, lambda it: it.is_settled() and has_its_annotations(it.obj))

    def _check_in_calm(self):
        self.weather.is_stormy = False
        time.sleep(GRACE)
        self.wait(self.it, Object.is_settled)
        self._check_count()
        assert_shows(self._case, self.site.aws, self.it, self._case.updated if self.updates else self._case.created)
        if "password" in self._case.connection:
            assert self.password() in self._accepted(), "the published password is not the one that AWS last accepted"
        self.weather.is_stormy = True

    def _accepted(self):
        if row_named(self.it.kind).is_cloud_control:  # A request that it has accepted may still fail.
            return self._case.look(self.site.aws, self.it)["Passwords"]
        return self.weather.accepted.get((self.it.kind, self.it.obj["metadata"]["name"]), ())

    def _check_count(self):
        assert (count := self.count()) == 1, f"duplicate or missing: AWS holds {count} of it"

    def _delete(self):
        self.audit.release(self.it)
        self.it.delete()
        self._accident.meanwhile(self)
        self.wait(self.it, lambda _: False)
        assert self.count() == 0, "leaked"
        others = [each for each in self.site.objects.values() if each.kind != "Secret"]
        for each in others:
            self.audit.release(each)
        for each in [each.delete() for each in others]:
            self.wait(each, lambda _: False)

    def wait(self, it, is_done):
        """Or until it has gone. No progress is owed while faults rage, so after a while the account's stop."""
        storm_ends, was_stormy = time.monotonic() + _STORM_SECONDS, self.weather.is_stormy
        calm_from = self._cluster.calm_seconds

        def check():
            nonlocal calm_from
            if self.weather.is_stormy:
                self.weather.is_stormy, calm_from = time.monotonic() < storm_ends, self._cluster.calm_seconds
            assert self._cluster.calm_seconds < calm_from + _CALM_SECONDS, f"stuck after the faults stopped: {it}"
            assert not self.site.aws.crashes, self.site.aws.crashes[0]
            self.audit.check()
            for each in (each for each in list(self.site.objects.values()) if each.kind != "Secret"):
                if each is it or not each.is_settled():
                    each.refresh()
                news = str(each.obj.get("status"))
                assert not [secret for secret in set(self.weather.secrets) if secret in news], (
                    f"a secret is in {each.kind}'s status"
                )
                if row_named(each.kind).is_cloud_control:
                    assert not any(secret in str(each.obj) for secret in set(self.weather.secrets)), (
                        f"a secret is in {each.kind}'s spec or annotations"
                    )
                    self._person.attend(each)
                elif each.kind == self._case.kind:
                    self._person.attend_job(each, self.count)
                if any(text in news for text in _ASKS_A_PERSON):
                    raise StoppedForAPerson(each.kind)
            return is_done(it) if it.refresh() else True

        if it.kind != "Secret":
            until(check, lambda: f"{it}", 1800)
        self.weather.is_stormy = was_stormy
        return it
