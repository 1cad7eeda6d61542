"""The provider as an ordinary Python distribution, outside the checkout."""

import subprocess
import sys

import pytest

from tests.harness.examples import file_of
from tests.harness.provider import ROOT

UV = (sys.executable, "-m", "uv", "--quiet")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def install(requirement, folder):
    run(*UV, "venv", "--python", sys.executable, "venv", cwd=folder)
    run(*UV, "pip", "install", "-p", "venv/bin/python", "-c", ROOT / "requirements/dev.txt", requirement, cwd=folder)
    return folder / "venv/bin/provider-aws"


def test_from_a_wheel_with_the_sandbox(tmp_path):
    run(*UV, "build", "--wheel", "--out-dir", tmp_path, ROOT, cwd=tmp_path)
    command = install(f"{next(tmp_path.glob('*.whl'))}[sandbox]", tmp_path)
    assert "2 of 2 Ready" in run(command, "sandbox", file_of("sqs/Queue"), "--exit-when-ready", cwd=tmp_path)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is no git checkout")
def test_from_git_without_the_sandbox(tmp_path):
    command = install(f"git+{ROOT.as_uri()}", tmp_path)
    assert "queues.sqs.aws.crossplane.io" in run(command, "crds", "--groups", "sqs", cwd=tmp_path)
    refusal = subprocess.run([command, "sandbox"], capture_output=True, text=True)
    assert refusal.returncode == 1
    assert "provider-aws[sandbox]" in refusal.stderr
