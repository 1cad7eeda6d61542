from tests.aws.ec2.base import Base
from tests.harness.service import refusal


class Networks(Base):
    def allocate_address(self, call):
        if call.get("PublicIpv4Pool") == "amazon":
            raise refusal("InvalidPublicIpv4PoolID.Malformed")
        return call.forward()

    def create_nat_gateway(self, call):
        reply = call.forward()
        self.passing[reply["NatGateway"]["NatGatewayId"]] = {"State": "pending"}
        return reply

    def describe_nat_gateways(self, call):
        return {"NatGateways": self.dress(call.forward()["NatGateways"], "NatGatewayId")}
