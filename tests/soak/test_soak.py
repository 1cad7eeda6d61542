import subprocess
import sys

from tests.harness.provider import ROOT


def test_without_create_recovery_the_soak_reports_a_duplicate():
    command = [sys.executable, "-m", "tests.soak", "--short", "--kinds=ec2/VPC", "--no-recovery"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1
    assert "ec2/VPC: AssertionError: duplicate" in result.stdout, result.stdout + result.stderr
