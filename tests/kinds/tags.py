"""The tags that the examples have, before and after their updates, in AWS's two spellings."""

TEAM, STAGE = [{"Key": "team", "Value": "platform"}], [{"Key": "stage", "Value": "test"}]


def exactly(expected):
    """For a map, of which `shows` would otherwise want only the expected keys."""
    return lambda actual: actual == expected


TEAM_MAP, STAGE_MAP = exactly({"team": "platform"}), exactly({"stage": "test"})
