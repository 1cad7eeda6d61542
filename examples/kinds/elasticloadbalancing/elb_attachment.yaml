apiVersion: elasticloadbalancing.aws.crossplane.io/v1alpha1
kind: ELBAttachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    elbNameRef: {name: example}
    instanceIdRef: {name: example}
