from collections import defaultdict

from tests.harness.service import Service


class Base(Service):
    def start(self):
        self.extras = defaultdict(dict)
        """By id, the members that the emulator does not keep."""
        self.passing = {}
        """By id, the members that the next read shows: a waiting state."""

    def tags_of(self, resource_id):
        """Where the emulator's own reply does not follow CreateTags."""
        found = self.client.describe_tags(Filters=[{"Name": "resource-id", "Values": [resource_id]}])["Tags"]
        return [{"Key": each["Key"], "Value": each["Value"]} for each in found]

    def dress(self, items, id_member):
        for item in items:
            item |= self.extras[item[id_member]] | self.passing.pop(item[id_member], {})
        return items
