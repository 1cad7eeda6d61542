"""publishConnectionDetailsTo."""

from tests.harness.site import until


def publishing(site, **store):
    config = {"apiVersion": "aws.crossplane.io/v1alpha1", "kind": "StoreConfig", "metadata": {"name": site.namespace}}
    site.admin.apply(config | {"spec": {"defaultScope": site.namespace, **store}})
    wish = {"name": "out", "configRef": {"name": site.namespace}, "metadata": {"labels": {"team": "a"}}}
    return site.create("sqs/Queue", site.unique("q"), {}, publishConnectionDetailsTo=wish)


def test_a_kubernetes_store_gets_the_details_until_the_object_goes(cluster_site):
    queue = publishing(cluster_site).settled()
    assert cluster_site.secret("out") == {"endpoint": queue.status["url"]}
    queue.delete().gone()
    until(lambda: cluster_site.secret("out") is None, "the Secret to go")


def test_another_type_of_store_is_refused(cluster_site):
    publishing(cluster_site, type="Vault").says("Synced", "only Kubernetes stores are supported")
    assert cluster_site.aws.writes() == []
