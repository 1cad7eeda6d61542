from collections import defaultdict

from tests.harness.service import Service


class Base(Service):
    def start(self):
        self.extras = defaultdict(dict)
        """By id, the members that the emulator does not keep."""
        self.passing = {}
        """By id, the members that the next read shows: a waiting state."""

    def dress(self, items, id_member):
        for item in items:
            item |= self.extras[item[id_member]] | self.passing.pop(item[id_member], {})
        return items
