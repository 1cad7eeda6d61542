apiVersion: transfer.aws.crossplane.io/v1alpha1
kind: User
metadata:
  name: example
spec:
  forProvider:
    homeDirectory: null
    homeDirectoryType: LOGICAL
    homeDirectoryMappings:
      - {entry: /, target: /example-bucket/uploads}
    sshPublicKeys:
      - body: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIN6Uqq5AVFMAUf2V9Ab8IfUCwhQ7gAexvQYtq3+WCqdl desktop
    tags:
      - {key: stage, value: test}
