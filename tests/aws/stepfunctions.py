from collections import defaultdict
from datetime import UTC, datetime

from tests.harness.service import Service, refusal


class StepFunctions(Service):
    """Versions, of which a revision has at most one."""

    def start(self):
        self.versions = defaultdict(list)  # The newest first.
        self.published = set()

    def create_state_machine(self, call):
        reply = call.forward()
        if call.get("publish"):
            self._publish(reply["stateMachineArn"])
        return reply

    def update_state_machine(self, call):
        if not (call.get("definition") or call.get("roleArn")):
            raise refusal("MissingRequiredParameter", "Either the definition or the role ARN must be specified")
        reply = call.forward()
        self.published.discard(call["stateMachineArn"])
        if call.get("publish"):
            self._publish(call["stateMachineArn"])
        return reply

    def _publish(self, arn):
        versions = self.versions[arn]
        if arn not in self.published:
            self.published.add(arn)
            versions.insert(
                0, {"stateMachineVersionArn": f"{arn}:{len(versions) + 1}", "creationDate": datetime.now(UTC)}
            )
        return versions[0]

    def publish_state_machine_version(self, call):
        return self._publish(call["stateMachineArn"])

    def list_state_machine_versions(self, call):
        return {"stateMachineVersions": self.versions[call["stateMachineArn"]][: call.get("maxResults")]}


SERVICE = StepFunctions
