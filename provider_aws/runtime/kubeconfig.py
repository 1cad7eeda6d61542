"""Finds the cluster and its credentials through kubernetes-asyncio."""

import contextlib
import importlib
import importlib.util
import os
import sys
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from provider_aws.runtime.documents import Json

_POD_NAMESPACE_FILE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")


class NoClusterError(Exception):
    """There is no usable kubeconfig, or nothing answers where it points."""


def in_pod() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ


def pod_namespace() -> str | None:
    return _POD_NAMESPACE_FILE.read_text().strip() if _POD_NAMESPACE_FILE.exists() else None


def _skip_generated_models() -> None:
    """The library's `__init__` files import some 800 model classes, for 40 MiB and a second. We use plain dicts."""
    if "kubernetes_asyncio" in sys.modules:
        return
    for name in ("kubernetes_asyncio", "kubernetes_asyncio.client", "kubernetes_asyncio.client.models"):
        spec = importlib.util.find_spec(name)
        assert spec
        sys.modules[name] = importlib.util.module_from_spec(spec)
    for module, name in (("configuration", "Configuration"), ("api_client", "ApiClient")):
        loaded = importlib.import_module(f"kubernetes_asyncio.client.{module}")
        setattr(sys.modules["kubernetes_asyncio.client"], name, getattr(loaded, name))


def _proxy_for(server: str) -> str | None:
    """NO_PROXY may hold ranges, as it may for Go programs: that is how a pod's API server is usually exempted."""
    url, proxies = urlsplit(server), getproxies()
    for entry in proxies.get("no", "").split(","):
        with contextlib.suppress(ValueError):
            if ip_address(url.hostname or "") in ip_network(entry.strip(), strict=False):
                return None
    return None if proxy_bypass(url.netloc) else proxies.get(url.scheme)


async def load_transport(kubeconfig: Json | None = None) -> tuple[Any, Any]:
    """The configuration and HTTP session for this kubeconfig, else for KUBECONFIG, the pod or ~/.kube/config."""
    _skip_generated_models()
    from kubernetes_asyncio import config
    from kubernetes_asyncio.client import Configuration, rest

    configuration = Configuration()
    configuration.connection_pool_maxsize = 0  # Every watch holds a connection.
    configuration.trust_env = False  # Or every request reads the proxy variables and ~/.netrc anew, in two threads.
    try:
        if kubeconfig is not None:
            await config.load_kube_config_from_dict(kubeconfig, client_configuration=configuration)
        elif in_pod() and not os.environ.get("KUBECONFIG"):
            config.load_incluster_config(client_configuration=configuration)
        else:
            path = os.environ.get("KUBECONFIG") or None
            await config.load_kube_config(path, client_configuration=configuration, persist_config=False)
        configuration.proxy = configuration.proxy or _proxy_for(configuration.host)
        return configuration, rest.RESTClientObject(configuration).pool_manager
    except Exception as error:
        # A YAML error quotes the text around it, which may be a token.
        cause = str(error) if isinstance(error, config.ConfigException | OSError) else "it is not a valid kubeconfig"
        where = "" if kubeconfig is not None else f" {os.environ.get('KUBECONFIG') or '~/.kube/config'}"
        raise NoClusterError(f"cannot use the kubeconfig{where}: {cause}") from None
