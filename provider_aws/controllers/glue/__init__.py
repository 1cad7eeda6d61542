from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "glue",
    Row("Classifier", "v1alpha1", "classifiers"),
    Row("Connection", "v1alpha1", "connections"),
    Row("Crawler", "v1alpha1", "crawlers"),
    Row("Database", "v1alpha1", "databases"),
    Row("Job", "v1alpha1", "jobs"),
    Row("SecurityConfiguration", "v1alpha1", "securityconfigurations"),
)
