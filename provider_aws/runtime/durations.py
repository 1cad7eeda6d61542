"""Durations as Go writes them."""

import re

_UNITS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1.0, "m": 60.0, "h": 3600.0}
_TERM = re.compile(r"(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|ms|s|m|h)")


def parse_duration(text: str) -> float:
    """Seconds, which must be more than none."""
    terms = text.removeprefix("+")
    seconds = 0.0 if _TERM.sub("", terms) else sum(float(n) * _UNITS[unit] for n, unit in _TERM.findall(terms))
    if seconds <= 0:
        raise ValueError(f"{text!r} is not a positive duration such as 30s, 5m or 1h30m")
    return seconds
