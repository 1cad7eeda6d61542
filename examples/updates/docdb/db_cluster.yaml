apiVersion: docdb.aws.crossplane.io/v1alpha1
kind: DBCluster
metadata:
  name: example-docdb
spec:
  forProvider:
    masterUserPasswordSecretRef: {name: example-docdb-password, namespace: default, key: password}
    vpcSecurityGroupIDsRefs: [{name: example}]
    enableCloudwatchLogsExports: [profiler]
    dbClusterParameterGroupNameRef: {name: example-docdb}
    tags:
      - {key: stage, value: test}
