apiVersion: eks.aws.crossplane.io/v1alpha1
kind: IdentityProviderConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: {name: example}
    oidc:
      issuerUrl: https://accounts.google.com
      clientId: kubernetes
      usernameClaim: email
    tags: {team: platform}
