"""The provider as a process."""

import json
import sys
import uuid
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).parents[2]
POLL = 2
SHARD_LABEL = "test.crossplane.io/provider"
COMMAND = (sys.executable, "-m", "tests.harness.launcher")


def start_provider(processes, kubeconfig, shard, *flags, name="provider", environment=None, command=COMMAND):
    """It reconciles the objects labelled for `shard`, or with None all. Later flags win."""
    defaults = [f"--poll={POLL}s", "--creation-grace-period=2s", "--metrics-bind-address=0"]
    defaults += ["--health-probe-bind-address=0", *([f"--shard-selector={SHARD_LABEL}={shard}"] if shard else [])]
    settings = {"KUBECONFIG": str(kubeconfig), "PYTHONPATH": str(ROOT), "AWS_REGION": "us-east-1"}
    return processes.start(name, [*command, *defaults, *flags], settings | (environment or {}))


class Providers:
    def __init__(self, processes, kubeconfig, new_site):
        self._processes, self._kubeconfig, self._new_site = processes, kubeconfig, new_site
        self.shard, self.started = uuid.uuid4().hex, []

    @cached_property
    def site(self):
        return self._new_site(self.shard)

    @cached_property
    def cluster_site(self):
        return self._new_site(self.shard, cluster_scoped=True)

    def start(self, *flags, **options):
        name = f"provider-{len(self.started)}"
        process = start_provider(self._processes, self._kubeconfig, self.shard, *flags, name=name, **options)
        process.log = self._processes.log(name).read_text
        self.started.append(process)
        return process


def tracebacks(log):
    entries = (json.loads(line) for line in Path(log).read_text().splitlines() if '"exception": ' in line)
    return [entry["exception"] for entry in entries]
