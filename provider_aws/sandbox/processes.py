"""Child processes on loopback that never outlive us."""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

_PR_SET_PDEATHSIG = 1
_given_ports: set[int] = set()


class SandboxError(Exception):
    """Its message is for the user."""


def free_port() -> int:
    """Never the same twice: until a starting server has bound its port, the kernel may offer it again."""
    while True:
        with socket.socket() as listener:
            listener.bind(("127.0.0.1", 0))
            port = int(listener.getsockname()[1])
        if port not in _given_ports:
            _given_ports.add(port)
            return port


def isolated_environment() -> dict[str, str]:
    """This process's, without anything that could lead an SDK to AWS, a proxy or a real cluster."""
    unwanted = ("AWS_", "KUBERNETES_", "CROSSPLANE_AWS_PROVIDER_", "POD_NAMESPACE")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(unwanted) and not k.lower().endswith("_proxy")}
    return kept | {
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_ENDPOINT_URL": "http://127.0.0.1:9",
    }


class Processes:
    """A context manager that ends all that it started, the last first."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._running: dict[str, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for name in reversed(list(self._running)):
            self.stop(name)

    def start(
        self, name: str, command: Sequence[object], environment: Mapping[str, str] | None = None
    ) -> subprocess.Popen[bytes]:
        """Call it from a thread that lasts: Linux ends the child when that thread does, even if we are killed."""
        prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None
        with self.log(name).open("ab") as log:
            self._running[name] = subprocess.Popen(
                list(map(str, command)),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=isolated_environment() | dict(environment or {}),
                start_new_session=True,  # Ctrl-C reaches only us, and we stop them in order.
                preexec_fn=(lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)) if prctl else None,
            )
        return self._running[name]

    def stop(self, name: str) -> None:
        """All their state is thrown away, so there is nothing to wait for."""
        if process := self._running.pop(name, None):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def log(self, name: str) -> Path:
        return self.folder / f"{name}.log"

    def check(self, *names: str) -> None:
        for name in names or self._running:
            if (code := self._running[name].poll()) is not None:
                tail = "\n".join(self.log(name).read_text(errors="replace").splitlines()[-10:])
                raise SandboxError(f"{name} ended with status {code}:\n{tail}")

    def until(self, name: str, is_up: Callable[[], object], seconds: float = 180) -> None:
        deadline = time.monotonic() + seconds
        while not is_up():
            self.check(name)
            if time.monotonic() > deadline:
                raise SandboxError(f"{name} was not ready after {seconds:g} seconds")
            time.sleep(0.1)
