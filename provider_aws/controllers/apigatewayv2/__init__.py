from provider_aws.controllers.rows import Row, rows

KINDS = rows(
    "apigatewayv2",
    Row("API", "v1alpha1", "apis"),
    Row("APIMapping", "v1alpha1", "apimappings"),
    Row("Authorizer", "v1alpha1", "authorizers"),
    Row("Deployment", "v1alpha1", "deployments"),
    Row("DomainName", "v1alpha1", "domainnames"),
    Row("Integration", "v1alpha1", "integrations"),
    Row("IntegrationResponse", "v1alpha1", "integrationresponses"),
    Row("Model", "v1alpha1", "models"),
    Row("Route", "v1alpha1", "routes"),
    Row("RouteResponse", "v1alpha1", "routeresponses"),
    Row("Stage", "v1alpha1", "stages"),
    Row("VPCLink", "v1beta1", "vpclinks"),
)
