"""Notes what answered a lifecycle test's calls, for the table that `make docs` writes."""

import json
import os

from hack.reference import BACKING
from provider_aws.controllers.table import table
from tests.harness.service import service_class


def note_backing(case, calls):
    if "LOCALSTACK" not in os.environ:
        emulated = {call.name for call in calls if call.forwarded}
        note = {"kind": case.kind, "emulator": service_class(table()[case.kind].load().service).emulator}
        note |= {"emulated": sorted(emulated), "scripted": sorted({call.name for call in calls} - emulated)}
        BACKING.mkdir(parents=True, exist_ok=True)
        (BACKING / f"{case.kind.replace('/', '.')}-{case.example}.json").write_text(json.dumps(note))
