"""What LocalStack lacks and moto has."""

from tests.aws import ec2, stepfunctions


class Ec2(ec2.SERVICE):
    def start(self):
        super().start()
        self.deleted_versions = set()

    def _template_id(self, call):
        names = [call.get("LaunchTemplateName")]
        return (
            call.get("LaunchTemplateId")
            or self.client.describe_launch_templates(LaunchTemplateNames=names)["LaunchTemplates"][0][
                "LaunchTemplateId"
            ]
        )

    def modify_launch_template(self, call):
        return call.forward(LaunchTemplateId=self._template_id(call), LaunchTemplateName=None)

    def delete_launch_template_versions(self, call):
        self.deleted_versions |= {(self._template_id(call), int(version)) for version in call["Versions"]}

    def describe_launch_template_versions(self, call):
        found = super().describe_launch_template_versions(call)["LaunchTemplateVersions"]
        left = [
            each for each in found if (each["LaunchTemplateId"], each["VersionNumber"]) not in self.deleted_versions
        ]
        return {"LaunchTemplateVersions": left}

    def modify_instance_metadata_options(self, call):
        present = self._instance(call["InstanceId"])["MetadataOptions"]["HttpPutResponseHopLimit"]
        return call.forward(HttpPutResponseHopLimit=call.get("HttpPutResponseHopLimit", present))

    def modify_vpc_endpoint(self, call):
        endpoint_id = call["VpcEndpointId"]
        [endpoint] = self.client.describe_vpc_endpoints(VpcEndpointIds=[endpoint_id])["VpcEndpoints"]
        groups = {each["GroupId"] for each in (endpoint | self.extras[endpoint_id]).get("Groups", ())}
        groups = groups.union(call.get("AddSecurityGroupIds", ())).difference(call.get("RemoveSecurityGroupIds", ()))
        found = self.client.describe_security_groups(GroupIds=sorted(groups))["SecurityGroups"] if groups else ()
        self.extras[endpoint_id]["Groups"] = [{name: each[name] for name in ("GroupId", "GroupName")} for each in found]
        return super().modify_vpc_endpoint(call)


class StepFunctions(stepfunctions.SERVICE):
    """Tracing, and the tags of activities."""

    def start(self):
        super().start()
        self.tracing, self.tags = {}, {}

    def create_state_machine(self, call):
        reply = super().create_state_machine(call)
        self.tracing[reply["stateMachineArn"]] = call.get("tracingConfiguration", {"enabled": False})
        return reply

    def update_state_machine(self, call):
        reply = super().update_state_machine(call)
        if tracing := call.get("tracingConfiguration"):
            self.tracing[call["stateMachineArn"]] = tracing
        return reply

    def describe_state_machine(self, call):
        return call.forward() | {"tracingConfiguration": self.tracing[call["stateMachineArn"]]}

    def create_activity(self, call):
        reply = call.forward()
        self.tags[reply["activityArn"]] = {tag["key"]: tag for tag in call.get("tags", ())}
        return reply

    def answer(self, call):
        if (tags := self.tags.get(call.get("resourceArn"))) is None:
            return super().answer(call)
        tags |= {tag["key"]: tag for tag in call.get("tags", ())}
        for key in call.get("tagKeys", ()):
            tags.pop(key, None)
        return {"tags": list(tags.values())} if call.name == "list_tags_for_resource" else {}


LOCALSTACK_GAPS = {"ec2": Ec2, "stepfunctions": StepFunctions}
