from tests.harness.service import Service, refusal

_NOT_KEPT_BY_A_CREATE = (
    "availabilityZoneRebalancing",
    "capacityProviderStrategy",
    "deploymentConfiguration",
    "enableECSManagedTags",
    "enableExecuteCommand",
    "healthCheckGracePeriodSeconds",
    "placementConstraints",
    "placementStrategy",
)


def _short(name):
    return name.rpartition("/")[2]


class Ecs(Service):
    """moto drops many of a service's settings, and takes a family's latest revision even if that is inactive."""

    def start(self):
        self.settings, self.deployments = {}, []

    def _active(self, family):
        return self.client.list_task_definitions(familyPrefix=family)["taskDefinitionArns"]

    def _arn_of(self, name):
        if ":" not in _short(name):
            if not (active := self._active(_short(name))):
                raise refusal("ClientException", "Unable to describe task definition.")
            return active[-1]
        return self.client.describe_task_definition(taskDefinition=name)["taskDefinition"]["taskDefinitionArn"]

    def describe_task_definition(self, call):
        return call.forward(taskDefinition=self._arn_of(call["taskDefinition"]))

    def list_task_definition_families(self, call):
        return {"families": [family for family in call.forward()["families"] if self._active(family)]}

    def _keep(self, call, name):
        settings = self.settings.setdefault((_short(call.get("cluster", "default")), _short(name)), {})
        settings |= {member: call[member] for member in _NOT_KEPT_BY_A_CREATE if member in call.params}

    def create_service(self, call):
        reply = call.forward()
        self._keep(call, call["serviceName"])
        return reply

    def update_service(self, call):
        named = call.get("taskDefinition")
        reply = call.forward(taskDefinition=named and self._arn_of(named))
        self._keep(call, call["service"])
        return reply

    def describe_services(self, call):
        reply = call.forward()
        for service in reply["services"]:
            service |= self.settings.get((_short(service["clusterArn"]), service["serviceName"]), {})
            service["runningCount"] = service["desiredCount"]
        return reply

    def list_service_deployments(self, call):
        return {"serviceDeployments": self.deployments}


SERVICE = Ecs
