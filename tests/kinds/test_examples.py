import json
import re
from collections import Counter

import pytest
from cfnlint.api import lint
from cfnlint.config import ManualArgs

from provider_aws.aws.cloudformation.properties import to_properties
from provider_aws.aws.cloudformation.selection import types_matching
from provider_aws.controllers.table import row_named
from provider_aws.manifests.reading import read_manifests
from provider_aws.runtime.documents import merged
from provider_aws.runtime.field_paths import parse_path, with_value
from tests.harness.examples import kind_of, updates
from tests.harness.provider import ROOT

STACKS = "mixed", "eks-platform", "change-feed", "change-feed-forwarding"


def test_the_examples_can_be_applied_together():
    objects = [manifest.obj for manifest in read_manifests([ROOT / "examples/kinds"])]
    counts = Counter((kind_of(obj), obj["metadata"]["name"]) for obj in objects)
    assert [key for key, count in counts.items() if count > 1] == []


def cloud_control_objects(folder):
    objects = (manifest.obj for manifest in read_manifests([ROOT / "examples" / folder]))
    return [(row_named(kind_of(obj)), obj) for obj in objects if ".awscc." in obj["apiVersion"]]


@pytest.mark.parametrize("folder", ["kinds", *STACKS])
def test_cloud_control_examples_are_of_types_in_the_default_package(folder):
    types = {row.cfn_type for row, _ in cloud_control_objects(folder)}
    assert types
    assert types <= set(types_matching("default"))


def as_a_resource(row, obj):
    """For a template, in which a parameter stands for each value that a reference fills."""
    spec = obj["spec"]["forProvider"]
    for at, entry in enumerate(each for each in obj["spec"].get("references", ()) if "to" in each):
        spec = with_value(spec, parse_path(entry["to"]), f"Filled{at}")
    fields = {name: value for name, value in spec.items() if name != "region"}
    properties = json.dumps(to_properties(row.schema.parameters, fields))
    return {"Type": row.cfn_type, "Properties": json.loads(re.sub(r'"Filled\d"', r'{"Ref": \g<0>}', properties))}


def test_cloud_control_examples_and_their_updates_meet_the_patterns_and_bounds_of_the_schemas():
    """The CRDs and the stand-in check only structure and types."""
    objects = cloud_control_objects("kinds")
    for row, obj in list(objects):
        for update in updates(row.name, obj["metadata"]["name"]):
            objects.append((row, obj := merged(obj, update)))
    objects += [each for folder in STACKS for each in cloud_control_objects(folder)]
    resources = {f"R{at}": as_a_resource(*each) for at, each in enumerate(objects)}
    template = {"Parameters": {f"Filled{at}": {"Type": "String"} for at in range(10)}, "Resources": resources}
    # An example and its updates share a name, which E3019 forbids within one template.
    config = ManualArgs(regions=["us-east-1"], ignore_checks=["W", "E3019"])
    assert [str(match) for match in lint(json.dumps(template), config=config)] == []
