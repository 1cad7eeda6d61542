from collections import defaultdict

from tests.harness.service import Service


class Iot(Service):
    """Tags."""

    def start(self):
        self.tags = defaultdict(dict)

    def create_policy(self, call):
        reply = call.forward()
        self.tags[reply["policyArn"]] = {tag["Key"]: tag for tag in call.get("tags", ())}
        return reply

    def tag_resource(self, call):
        self.tags[call["resourceArn"]] |= {tag["Key"]: tag for tag in call["tags"]}

    def untag_resource(self, call):
        for key in call["tagKeys"]:
            self.tags[call["resourceArn"]].pop(key, None)

    def list_tags_for_resource(self, call):
        return {"tags": list(self.tags[call["resourceArn"]].values())}


SERVICE = Iot
