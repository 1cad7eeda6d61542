import base64

from tests.aws.ec2.base import Base
from tests.harness.service import refusal

_NEED_A_STOP = {"InstanceType", "UserData", "EbsOptimized", "Kernel", "Ramdisk"}


class Instances(Base):
    def start(self):
        super().start()
        self.credits = {}

    def _instance(self, instance_id):
        return self.client.describe_instances(InstanceIds=[instance_id])["Reservations"][0]["Instances"][0]

    def _require_stopped(self, call):
        if self._instance(call["InstanceId"])["State"]["Name"] != "stopped" or call["InstanceId"] in self.passing:
            raise refusal("IncorrectInstanceState", "The instance is not in the 'stopped' state.")

    def _set(self, instance_id, attribute, value):
        self.client.modify_instance_attribute(InstanceId=instance_id, Attribute=attribute, Value=value)

    def _pass_through(self, state, call):
        reply = call.forward()
        self.passing |= {each: {"State": {"Name": state}} for each in call["InstanceIds"]}
        return reply

    def run_instances(self, call):
        if call.get("NetworkInterfaces") and (call.get("SubnetId") or call.get("SecurityGroupIds")):
            raise refusal("InvalidParameterCombination", "Network interfaces and instance-level settings")
        reply = call.forward()
        for instance in reply["Instances"]:
            self.passing[instance["InstanceId"]] = {"State": {"Name": "pending"}}
            if call.get("DisableApiTermination"):
                self.client.modify_instance_attribute(
                    InstanceId=instance["InstanceId"], DisableApiTermination={"Value": True}
                )
        return reply

    def describe_instances(self, call):
        reply = call.forward()
        for reservation in reply["Reservations"]:
            self.dress(reservation["Instances"], "InstanceId")
        return reply

    def stop_instances(self, call):
        return self._pass_through("stopping", call)

    def start_instances(self, call):
        return self._pass_through("pending", call)

    def terminate_instances(self, call):
        if all(self._instance(each)["State"]["Name"] == "terminated" for each in call["InstanceIds"]):
            return call.forward()
        return self._pass_through("shutting-down", call)

    def modify_instance_attribute(self, call):
        if call.params.keys() & _NEED_A_STOP:
            self._require_stopped(call)
        if behavior := call.get("InstanceInitiatedShutdownBehavior"):
            return self._set(call["InstanceId"], "instanceInitiatedShutdownBehavior", behavior["Value"])
        if data := call.get("UserData"):  # moto wants it encoded twice.
            return call.forward(UserData={"Value": base64.b64encode(data["Value"])})
        return call.forward()

    def modify_network_interface_attribute(self, call):
        [found] = self.client.describe_network_interfaces(NetworkInterfaceIds=[call["NetworkInterfaceId"]])[
            "NetworkInterfaces"
        ]
        if call.get("Groups") and (instance_id := found.get("Attachment", {}).get("InstanceId")):
            self.client.modify_instance_attribute(InstanceId=instance_id, Groups=call["Groups"])  # moto adds these.
        return call.forward()

    def modify_instance_cpu_options(self, call):
        self._require_stopped(call)
        self.extras[call["InstanceId"]]["CpuOptions"] = {name: call[name] for name in ("CoreCount", "ThreadsPerCore")}

    def modify_instance_placement(self, call):
        self._require_stopped(call)
        given = {name: value for name, value in call.params.items() if name != "InstanceId"}
        self.extras[call["InstanceId"]]["Placement"] = self._instance(call["InstanceId"])["Placement"] | given

    def modify_instance_capacity_reservation_attributes(self, call):
        self._require_stopped(call)
        self.extras[call["InstanceId"]]["CapacityReservationSpecification"] = call["CapacityReservationSpecification"]

    def replace_iam_instance_profile_association(self, call):
        """moto's own does not show in the instance."""
        old = self.client.disassociate_iam_instance_profile(AssociationId=call["AssociationId"])
        instance_id = old["IamInstanceProfileAssociation"]["InstanceId"]
        return self.client.associate_iam_instance_profile(
            InstanceId=instance_id, IamInstanceProfile=call["IamInstanceProfile"]
        )

    def monitor_instances(self, call):
        self.extras[call["InstanceIds"][0]]["Monitoring"] = {"State": "enabled"}

    def unmonitor_instances(self, call):
        self.extras[call["InstanceIds"][0]]["Monitoring"] = {"State": "disabled"}

    def modify_instance_credit_specification(self, call):
        self.credits |= {each["InstanceId"]: each["CpuCredits"] for each in call["InstanceCreditSpecifications"]}

    def describe_instance_credit_specifications(self, call):
        found = [
            {"InstanceId": each, "CpuCredits": self.credits.get(each, "unlimited")} for each in call["InstanceIds"]
        ]
        return {"InstanceCreditSpecifications": found}
