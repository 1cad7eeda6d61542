apiVersion: iam.aws.crossplane.io/v1beta1
kind: OpenIDConnectProvider
metadata:
  name: example
spec:
  forProvider:
    url: https://token.actions.githubusercontent.com
    clientIDList: [sts.amazonaws.com]
    thumbprintList: [6938fd4d98bab03faadb97b34396831e3780aea1]
    tags:
      - {key: team, value: platform}
