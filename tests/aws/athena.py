from tests.harness.service import Service, refusal


class Athena(Service):
    emulator = "ministack"

    def start(self):
        self.without_cutoff = set()
        self.with_contents = set()

    def get_work_group(self, call):
        reply = call.forward()
        if call["WorkGroup"] in self.without_cutoff:
            del reply["WorkGroup"]["Configuration"]["BytesScannedCutoffPerQuery"]
        return reply

    def update_work_group(self, call):
        updates = call.get("ConfigurationUpdates", {})
        if updates.get("RemoveBytesScannedCutoffPerQuery"):
            self.without_cutoff.add(call["WorkGroup"])
        elif "BytesScannedCutoffPerQuery" in updates:
            self.without_cutoff.discard(call["WorkGroup"])
        return call.forward()

    def delete_work_group(self, call):
        if call["WorkGroup"] in self.with_contents and not call.get("RecursiveDeleteOption"):
            raise refusal("InvalidRequestException", f"WorkGroup {call['WorkGroup']} is not empty")
        return call.forward()


SERVICE = Athena
