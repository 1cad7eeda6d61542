apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-aws
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Manages AWS resources from Kubernetes.
spec:
  capabilities:
    - safe-start
