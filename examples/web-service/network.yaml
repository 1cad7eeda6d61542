# Public subnets for the load balancer, and private ones that reach out through a NAT gateway.
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: VPC
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.30.0.0/16
    enableDnsSupport: true
    enableDnsHostNames: true
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: web-public-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    cidrBlock: 10.30.0.0/24
    availabilityZone: us-east-1a
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: web-public-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    cidrBlock: 10.30.1.0/24
    availabilityZone: us-east-1b
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: web-private-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    cidrBlock: 10.30.10.0/24
    availabilityZone: us-east-1a
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: web-private-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    cidrBlock: 10.30.11.0/24
    availabilityZone: us-east-1b
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: InternetGateway
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: Address
metadata:
  name: web-nat
spec:
  forProvider:
    region: us-east-1
    domain: vpc
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: NATGateway
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    allocationIdRef: {name: web-nat}
    subnetIdRef: {name: web-public-a}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: RouteTable
metadata:
  name: web-public
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    routes:
      - destinationCidrBlock: 0.0.0.0/0
        gatewayIdRef: {name: web}
    associations:
      - subnetIdRef: {name: web-public-a}
      - subnetIdRef: {name: web-public-b}
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: RouteTable
metadata:
  name: web-private
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    routes:
      - destinationCidrBlock: 0.0.0.0/0
        natGatewayIdRef: {name: web}
    associations:
      - subnetIdRef: {name: web-private-a}
      - subnetIdRef: {name: web-private-b}
