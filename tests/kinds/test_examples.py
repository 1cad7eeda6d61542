from collections import Counter

from provider_aws.manifests.reading import read_manifests
from tests.harness.examples import kind_of
from tests.harness.provider import ROOT


def test_the_examples_can_be_applied_together():
    objects = [manifest.obj for manifest in read_manifests([ROOT / "examples/kinds"])]
    counts = Counter((kind_of(obj), obj["metadata"]["name"]) for obj in objects)
    assert [key for key, count in counts.items() if count > 1] == []
