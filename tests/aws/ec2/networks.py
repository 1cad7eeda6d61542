from tests.aws.ec2.base import Base
from tests.harness.service import refusal


class Networks(Base):
    def describe_subnets(self, call):
        """moto lists only the IPv6 blocks that are associated, and garbles their state."""
        reply = call.forward()
        for block in (each for subnet in reply["Subnets"] for each in subnet.get("Ipv6CidrBlockAssociationSet", ())):
            block["Ipv6CidrBlockState"] = {"State": "associated"}
        return reply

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

    def describe_vpc_peering_connections(self, call):
        found = self.dress(call.forward()["VpcPeeringConnections"], "VpcPeeringConnectionId")
        for side in (each[name] for each in found for name in ("AccepterVpcInfo", "RequesterVpcInfo")):
            if side["Region"] != self.region:
                side.pop("PeeringOptions", None)
        return {"VpcPeeringConnections": found}

    def accept_vpc_peering_connection(self, call):
        reply = call.forward()
        self.passing[call["VpcPeeringConnectionId"]] = {"Status": {"Code": "provisioning"}}
        return reply

    def modify_vpc_peering_connection_options(self, call):
        ids = [call["VpcPeeringConnectionId"]]
        [found] = self.client.describe_vpc_peering_connections(VpcPeeringConnectionIds=ids)["VpcPeeringConnections"]
        if found["Status"]["Code"] != "active":
            raise refusal("OperationNotPermitted", "Peering options can be added only to active peerings.")
        for side in ("Accepter", "Requester"):
            if call.get(f"{side}PeeringConnectionOptions") and found[f"{side}VpcInfo"]["Region"] != self.region:
                raise refusal("OperationNotPermitted", f"The {side} side must be modified in its own region.")
        return call.forward()
