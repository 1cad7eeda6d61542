# HTTPS goes to the servers, and HTTP is redirected to HTTPS.
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: web-load-balancer
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    groupName: web-load-balancer
    description: HTTP and HTTPS from anywhere
    ingress:
      - {ipProtocol: tcp, fromPort: 80, toPort: 80, ipRanges: [{cidrIp: 0.0.0.0/0}]}
      - {ipProtocol: tcp, fromPort: 443, toPort: 443, ipRanges: [{cidrIp: 0.0.0.0/0}]}
---
apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: LoadBalancer
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    loadBalancerType: application
    scheme: internet-facing
    subnetRefs: [{name: web-public-a}, {name: web-public-b}]
    securityGroupRefs: [{name: web-load-balancer}]
---
apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: TargetGroup
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    vpcIdRef: {name: web}
    targetType: instance
    protocol: HTTP
    port: 80
    healthCheckPath: /
---
apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: Listener
metadata:
  name: web-https
spec:
  forProvider:
    region: us-east-1
    loadBalancerArnRef: {name: web}
    protocol: HTTPS
    port: 443
    sslPolicy: ELBSecurityPolicy-TLS13-1-2-2021-06
    certificates:
      - certificateARNRef: {name: web}
    defaultActions:
      - actionType: forward
        targetGroupArnRef: {name: web}
---
apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: Listener
metadata:
  name: web-http
spec:
  forProvider:
    region: us-east-1
    loadBalancerArnRef: {name: web}
    protocol: HTTP
    port: 80
    defaultActions:
      - actionType: redirect
        redirectConfig: {protocol: HTTPS, port: "443", statusCode: HTTP_301}
