"""The spellings that Route 53 treats as one name or id."""

import re

from apis.markers import Canonical

_SPECIAL = re.compile(r"\\([0-7]{3})|[^a-z0-9_.*-]")


def dns_name(name: str) -> str:
    """In lower case, with no final dot, and with special characters escaped as Route 53 does, but for the wildcard."""

    def spelled(match: re.Match[str]) -> str:
        character = chr(int(match[1], 8)).lower() if match[1] else match[0]
        return f"\\{ord(character):03o}" if character == "." or _SPECIAL.match(character) else character

    return _SPECIAL.sub(spelled, name.lower().removesuffix("."))


def bare_id(path: str) -> str:
    """Route 53 takes an id, and answers with a path such as /hostedzone/Z123."""
    return path.rpartition("/")[2]


DnsName = Canonical(dns_name)
Route53Id = Canonical(bare_id)
