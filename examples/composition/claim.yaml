# What an application team writes.
apiVersion: platform.example.org/v1alpha1
kind: Database
metadata:
  name: orders
  namespace: default
spec:
  storageGB: 20
  writeConnectionSecretToRef:
    name: orders-database
