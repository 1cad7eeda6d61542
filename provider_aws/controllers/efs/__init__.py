from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "efs",
    Row("MountTarget", "v1alpha1", "mounttargets"),
    Row("FileSystem", "v1alpha1", "filesystems"),
)
