# Set spec.package to where `make package-push` put the image, and apply this.
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-aws
spec:
  package: registry.example.com/platform/provider-aws:v0.1.0
  runtimeConfigRef:
    name: provider-aws
