"""A YAML loader whose scalars mean what they mean to kubectl."""

import re
from typing import Any

import yaml

_TRUE, _FALSE = "y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON", "n|N|no|No|NO|false|False|FALSE|off|Off|OFF"
_RULES = {
    "null": r"~|null|Null|NULL|",
    "bool": f"{_TRUE}|{_FALSE}",
    "int": r"[-+]?(?:0[bB][01_]+|0[xX][0-9a-fA-F_]+|0[oO]?[0-7_]+|0|[1-9][0-9_]*)",
    "float": r"[-+]?(?:\.[0-9]+|[0-9][0-9_]*(?:\.[0-9_]*)?)(?:[eE][-+]?[0-9]+)?",
    "merge": "<<",
}


_OTHER_THAN_TEXT = re.compile("|".join(_RULES.values()))


def is_text(plain: str) -> bool:
    """Does kubectl take this for text when it has no quotes?"""
    return not _OTHER_THAN_TEXT.fullmatch(plain)


class KubectlLoader(yaml.CSafeLoader):
    """Unlike PyYAML's own rules, dates and 12:30 stay text, `y` is true, 1e3 is a number, and keys are text."""

    yaml_implicit_resolvers: Any = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        return {str(key).lower() if isinstance(key, bool) else str(key): value for key, value in mapping.items()}


def _integer(_: Any, node: yaml.Node) -> int:
    text = node.value.replace("_", "")
    return int(text, 8 if re.fullmatch(r"[-+]?0\d+", text) else 0)


def _number(_: Any, node: yaml.Node) -> float:
    value = float(node.value.replace("_", ""))
    return int(value) if value.is_integer() and abs(value) < 2**63 else value  # As it is once kubectl has made JSON.


for _name, _pattern in _RULES.items():
    KubectlLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_name}", re.compile(f"(?:{_pattern})$"), None)
KubectlLoader.add_constructor("tag:yaml.org,2002:bool", lambda _, node: bool(re.fullmatch(_TRUE, node.value)))
KubectlLoader.add_constructor("tag:yaml.org,2002:int", _integer)
KubectlLoader.add_constructor("tag:yaml.org,2002:float", _number)
KubectlLoader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
KubectlLoader.add_constructor("tag:yaml.org,2002:binary", lambda _, node: node.value)
