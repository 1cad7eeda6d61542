from tests.aws.ec2.base import Base
from tests.harness.service import refusal


class LaunchTemplates(Base):
    def create_launch_template(self, call):
        """moto would copy the template's own tags into its data, and never change them."""
        reply = call.forward(TagSpecifications=None)
        for each in call.get("TagSpecifications", ()):
            self.client.create_tags(Resources=[reply["LaunchTemplate"]["LaunchTemplateId"]], Tags=each["Tags"])
        return reply

    def describe_launch_templates(self, call):
        found = call.forward()["LaunchTemplates"]
        return {"LaunchTemplates": [each | {"Tags": self.tags_of(each["LaunchTemplateId"])} for each in found]}

    def describe_launch_template_versions(self, call):
        template_id = call.get("LaunchTemplateId")
        if template_id and (call.get("LaunchTemplateName") or not template_id.startswith("lt-")):
            raise refusal("InvalidParameterCombination", "Give either the template's id or its name.")
        return call.forward()
