apiVersion: elbv2.aws.crossplane.io/v1alpha1
kind: Listener
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    loadBalancerArnRef: {name: example}
    protocol: HTTP
    port: 80
    defaultActions:
      - actionType: fixed-response
        fixedResponseConfig: {statusCode: "404", contentType: text/plain}
    tags:
      - {key: team, value: platform}
