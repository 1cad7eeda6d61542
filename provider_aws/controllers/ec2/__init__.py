from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "ec2",
    Row("VPC", "v1beta1", "vpcs"),
    Row("Subnet", "v1beta1", "subnets"),
    Row("InternetGateway", "v1beta1", "internetgateways"),
    Row("RouteTable", "v1beta1", "routetables"),
    Row("SecurityGroup", "v1beta1", "securitygroups"),
    Row("Route", "v1alpha1", "routes"),
    Row("Address", "v1beta1", "addresses"),
    Row("NATGateway", "v1beta1", "natgateways"),
    Row("Instance", "v1alpha1", "instances"),
)
