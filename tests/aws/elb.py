from tests.harness.service import Service, refusal


class Elb(Service):
    """A load balancer has one subnet in a zone and never none, and a create takes zones or subnets."""

    def _subnets(self, call):
        reply = self.client.describe_load_balancers(LoadBalancerNames=[call["LoadBalancerName"]])
        return reply["LoadBalancerDescriptions"][0]["Subnets"]

    def create_load_balancer(self, call):
        if call.get("Subnets") and call.get("AvailabilityZones"):
            raise refusal("ValidationError", "Only one of SubnetIds or AvailabilityZones may be specified")
        return call.forward()

    def attach_load_balancer_to_subnets(self, call):
        subnets = self.aws.ec2.describe_subnets(SubnetIds=self._subnets(call) + call["Subnets"])["Subnets"]
        if len({subnet["AvailabilityZone"] for subnet in subnets}) < len(subnets):
            raise refusal("InvalidConfigurationRequest", "ELB cannot be attached to multiple subnets in the same AZ.")
        return call.forward()

    def detach_load_balancer_from_subnets(self, call):
        if set(self._subnets(call)) <= set(call["Subnets"]):
            raise refusal("InvalidConfigurationRequest", "ELB must be attached to at least one subnet.")
        return call.forward()


SERVICE = Elb
