"""`provider-aws` with no command: runs the provider, with the Go provider's flags and variables."""

import gc
import logging
from typing import Annotated, Any

import typer

from provider_aws import __version__
from provider_aws.cli.common import chosen_groups, fail, parsed, seconds
from provider_aws.runtime.labels import LabelSelector


def _flag(*names: str, help: str, variable: str | None = None, **settings: Any) -> Any:
    own = "CROSSPLANE_AWS_PROVIDER_" + names[0].partition("/")[0].removeprefix("--").replace("-", "_").upper()
    return typer.Option(*names, help=help, envvar=variable or own, **settings)


def _switch(name: str, *short: str, help: str, variable: str | None = None) -> Any:
    return _flag(f"--{name}/--no-{name}", *short, help=help, variable=variable)


def _duration(*names: str, help: str) -> Any:
    return _flag(*names, help=help, metavar="DURATION")


def _address(name: str, what: str, port: int) -> Any:
    text = f"Where to serve {what}; 0 for nowhere. By default :{port} in a pod, and 127.0.0.1:{port} elsewhere."
    return _flag(name, help=text, metavar="ADDRESS")


def run(
    context: typer.Context,
    debug: Annotated[bool, _switch("debug", "-d", help="Log in detail.")] = False,
    poll: Annotated[str, _duration("--poll", help="How often each resource is checked for drift.")] = "1m",
    sync: Annotated[
        str, _duration("--sync", "-s", help="How often each is read by itself, and all of its status refreshed.")
    ] = "1h",
    poll_with_feed: Annotated[
        str, _duration("--poll-with-feed", help="How often each is checked while a change feed covers it.")
    ] = "15m",
    max_reconcile_rate: Annotated[
        int, _flag("--max-reconcile-rate", min=1, help="Reconciles a second, of all kinds. A batch counts as one.")
    ] = 100,
    cloud_control_poll_rate: Annotated[
        float,
        _flag(
            "--cloud-control-poll-rate",
            min=0.01,
            help="Polls a second of Cloud Control's kinds, in each account and region.",
        ),
    ] = 10,
    leader_election: Annotated[
        bool, _switch("leader-election", "-l", variable="LEADER_ELECTION", help="Work only while holding the Lease.")
    ] = False,
    lease_duration: Annotated[
        str, _duration("--lease-duration", help="How long a silent leader keeps the Lease.")
    ] = "60s",
    namespace: Annotated[
        str, _flag("--namespace", variable="POD_NAMESPACE", help="Where the provider keeps its own Secrets.")
    ] = "crossplane-system",
    enable_external_secret_stores: Annotated[
        bool,
        _switch(
            "enable-external-secret-stores",
            variable="ENABLE_EXTERNAL_SECRET_STORES",
            help="Honour publishConnectionDetailsTo.",
        ),
    ] = False,
    enable_management_policies: Annotated[
        bool,
        _switch("enable-management-policies", variable="ENABLE_MANAGEMENT_POLICIES", help="Honour managementPolicies."),
    ] = True,
    groups: Annotated[
        str | None,
        _flag("--groups", metavar="GROUP,...", help="Reconcile only these API groups, such as ec2,iam,eks.awscc."),
    ] = None,
    shard_selector: Annotated[
        str, _flag("--shard-selector", metavar="LABEL_SELECTOR", help="Reconcile only the objects with these labels.")
    ] = "",
    allow_cross_namespace: Annotated[
        bool, _switch("allow-cross-namespace", help="Let namespaced objects use other namespaces' Secrets and objects.")
    ] = False,
    protect: Annotated[
        str,
        _flag(
            "--protect",
            metavar="KIND,...",
            help="Never delete the resources of these kinds or groups; `data` means all kinds that hold data.",
        ),
    ] = "",
    approve_inherited: Annotated[
        bool, _switch("approve-inherited", help="Apply the differences found in the Go provider's objects.")
    ] = False,
    dry_run: Annotated[
        bool, _switch("dry-run", help="Report on each object, write nothing to AWS and release no finalizer.")
    ] = False,
    creation_grace_period: Annotated[
        str | None,
        _duration(
            "--creation-grace-period", help='How long after a create "not found" is doubted. By default, per kind.'
        ),
    ] = None,
    metrics_bind_address: Annotated[str | None, _address("--metrics-bind-address", "/metrics", 8080)] = None,
    health_probe_bind_address: Annotated[
        str | None, _address("--health-probe-bind-address", "/healthz and /readyz", 8081)
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A Crossplane provider for AWS. With no command, it runs against the in-cluster or KUBECONFIG cluster."""
    if version:
        typer.echo(__version__)
        raise typer.Exit
    if context.invoked_subcommand:
        return

    gc.disable()  # What the imports make lives for ever, so looking for garbage in it only delays the start.
    import uvloop

    from provider_aws.controllers.process import Listener, Provider
    from provider_aws.controllers.table import parse_protected
    from provider_aws.managed.model.options import Options
    from provider_aws.runtime.endpoints import parse_address
    from provider_aws.runtime.kube import KubeError
    from provider_aws.runtime.kubeconfig import NoClusterError, in_pod
    from provider_aws.runtime.leader import LeaseLostError
    from provider_aws.runtime.logs import configure_logs

    gc.freeze()
    gc.enable()

    def listener(flag: str, given: str | None, port: int) -> Listener:
        return Listener(parsed(flag, parse_address, given or f"{'' if in_pod() else '127.0.0.1'}:{port}"), not given)

    options = Options(
        poll=seconds("--poll", poll),
        sync=seconds("--sync", sync),
        poll_with_feed=seconds("--poll-with-feed", poll_with_feed),
        max_reconcile_rate=max_reconcile_rate,
        cloud_control_poll_rate=cloud_control_poll_rate,
        namespace=namespace,
        management_policies=enable_management_policies,
        external_secret_stores=enable_external_secret_stores,
        allow_cross_namespace=allow_cross_namespace,
        approve_inherited=approve_inherited,
        dry_run=dry_run,
        creation_grace=seconds("--creation-grace-period", creation_grace_period) if creation_grace_period else None,
        protected=parsed("--protect", parse_protected, protect),
        groups=chosen_groups(groups),
        shard=parsed("--shard-selector", LabelSelector, shard_selector),
    )
    lease_seconds = max(seconds("--lease-duration", lease_duration), 1)
    metrics = listener("--metrics-bind-address", metrics_bind_address, 8080)
    probes = listener("--health-probe-bind-address", health_probe_bind_address, 8081)
    configure_logs(logging.DEBUG if debug else logging.INFO)
    try:
        uvloop.run(Provider(options, lease_seconds if leader_election else None).run(metrics, probes))
    except (NoClusterError, LeaseLostError, KubeError, OSError) as error:
        fail(error)
