apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Classifier
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    csvClassifier:
      containsHeader: ABSENT
      delimiter: ";"
      header: [id, total]
