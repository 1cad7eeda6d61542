apiVersion: iot.aws.crossplane.io/v1alpha1
kind: Thing
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    attributePayload:
      attributes:
        model: t100
        room: kitchen
