apiVersion: kafka.aws.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterName: example
    kafkaVersion: 3.6.0
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.m5.large
      clientSubnetRefs: [{name: example-a}, {name: example-b}]
      securityGroupRefs: [{name: example}]
      storageInfo:
        ebsStorageInfo: {volumeSize: 100}
      connectivityInfo:
        vpcConnectivity:
          clientAuthentication:
            sasl:
              iam: {enabled: true}
    clientAuthentication:
      sasl:
        iam: {enabled: true}
    tags: {team: platform}
  writeConnectionSecretToRef: {name: example-kafka, namespace: crossplane-system}
