apiVersion: iam.aws.crossplane.io/v1beta1
kind: OpenIDConnectProvider
metadata:
  name: example
spec:
  forProvider:
    clientIDList: [deployments]
    thumbprintList: [1C58A3A8518E8759BF075B76B750D4F2DF264FCD]
    tags:
      - {key: stage, value: test}
