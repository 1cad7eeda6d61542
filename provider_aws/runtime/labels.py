"""Label selectors in kubectl's syntax."""

import re
from collections.abc import Mapping

_TERM = re.compile(
    r"\s*(?:!\s*(?P<absent>[\w./-]+)|(?P<key>[\w./-]+)"
    r"(?:\s*(?P<sign>==|=|!=)\s*(?P<value>[\w.-]*)|\s+(?P<word>in|notin)\s*\((?P<values>[\w.,\s-]*)\))?)\s*(?:,|$)"
)


class LabelSelector:
    def __init__(self, text: str = "") -> None:
        self.text = text.strip()
        self._terms: list[tuple[str, frozenset[str] | None, bool]] = []  # Key, values (None for any), wanted.
        position = 0
        while position < len(self.text):
            term = _TERM.match(self.text, position)
            if not term:
                raise ValueError(f"{text!r} is not a label selector such as team=a, 'team in (a,b)' or '!team'")
            listed = term["value"] if term["sign"] else term["values"]
            values = None if listed is None else frozenset(value.strip() for value in listed.split(","))
            negated = bool(term["absent"]) or term["sign"] == "!=" or term["word"] == "notin"
            self._terms.append((term["absent"] or term["key"], values, not negated))
            position = term.end()

    def matches(self, labels: Mapping[str, str]) -> bool:
        return all(
            (key in labels and (values is None or labels[key] in values)) == wanted
            for key, values, wanted in self._terms
        )
