from apis.servicediscovery.http_namespace import HTTPNamespace
from provider_aws.controllers.servicediscovery.namespace import namespace_kind

kind = namespace_kind(
    HTTPNamespace, "HTTP", create="create_http_namespace", update="update_http_namespace", fields=["description"]
)
