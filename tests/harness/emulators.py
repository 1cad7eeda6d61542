"""MiniStack and LocalStack. Each pins its own botocore, so each has a virtual environment of its own."""

import fcntl
import hashlib
import subprocess
import sys
from pathlib import Path

from provider_aws.sandbox.processes import free_port
from provider_aws.sandbox.tools import cache_folder, conda_tools

LOCKS = Path(__file__).parents[2] / "requirements"
LOCALSTACK_SERVICES = (
    "acm",
    "ec2",
    "iam",
    "kms",
    "logs",
    "redshift",
    "route53",
    "route53resolver",
    "s3",
    "secretsmanager",
    "sns",
    "sqs",
    "stepfunctions",
    "sts",
)


def installed(name, python=sys.executable):
    lock = LOCKS / f"{name}.txt"
    folder = cache_folder() / f"{name}-{hashlib.sha256(lock.read_bytes()).hexdigest()[:8]}"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as guard:
        fcntl.flock(guard, fcntl.LOCK_EX)
        if not (folder / ".complete").exists():
            print(f"Installing {name} into {folder}", file=sys.stderr)
            uv = [sys.executable, "-m", "uv", "--quiet"]
            subprocess.run([*uv, "venv", "--clear", "-p", python, folder / "venv"], check=True)
            subprocess.run([*uv, "pip", "sync", "-p", folder / "venv/bin/python", lock], check=True)
            (folder / ".complete").touch()
    return folder / "venv/bin"


def _settings(processes, port):
    # The socket does not exist, so no Docker engine is ever found.
    return {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}", "DOCKER_HOST": f"unix://{processes.folder}/no-docker.sock"}


def start_ministack(processes):
    port = free_port()
    settings = _settings(processes, port) | {
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "MINISTACK_HOST": "127.0.0.1",
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "TMPDIR": str(processes.folder),
    }
    processes.start("ministack", [installed("ministack") / "ministack"], settings)
    return settings["AWS_ENDPOINT_URL"]


def start_localstack(processes):
    port, python = free_port(), conda_tools("python-3.13", ["python 3.13.*"], print) / "python"
    settings = _settings(processes, port) | {
        "GATEWAY_SERVER": "hypercorn",  # The default server listens on every interface, whatever it is told.
        "GATEWAY_LISTEN": f"127.0.0.1:{port}",
        "LOCALSTACK_HOST": f"127.0.0.1:{port}",
        "DISABLE_EVENTS": "1",
        "DNS_ADDRESS": "0",
        "SKIP_SSL_CERT_DOWNLOAD": "1",
        "OVERRIDE_IN_DOCKER": "0",
        "DOCKER_BRIDGE_IP": "127.0.0.1",
        "DOCKER_CMD": "false",
        "FILESYSTEM_ROOT": str(processes.folder / "localstack"),
        "CONFIG_DIR": str(processes.folder / "localstack/config"),
        "SERVICES": ",".join(LOCALSTACK_SERVICES),
    }
    command = [installed("localstack", python) / "python", "-m", "localstack.runtime.main"]
    processes.start("localstack", command, settings)
    return settings["AWS_ENDPOINT_URL"]
