apiVersion: glue.aws.crossplane.io/v1alpha1
kind: Job
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    roleRef:
      name: example-glue
    glueVersion: "5.0"
    workerType: G.1X
    numberOfWorkers: 2
    command:
      name: glueetl
      scriptLocation: s3://example-bucket/scripts/orders.py
    defaultArguments:
      --enable-metrics: "true"
    codeGenConfigurationNodes:
      read:
        s3CatalogSource: {name: Orders, database: example, table: orders}
      trim:
        dropFields: {name: Trim, inputs: [read], paths: [[customer, email]]}
      write:
        s3GlueParquetTarget: {name: Archive, inputs: [trim], path: "s3://example-bucket/archive/"}
    tags:
      team: platform
