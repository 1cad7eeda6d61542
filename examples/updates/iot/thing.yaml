apiVersion: iot.aws.crossplane.io/v1alpha1
kind: Thing
metadata:
  name: example
spec:
  forProvider:
    attributePayload:
      attributes:
        model: t200
        room: null
