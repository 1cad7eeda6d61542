import copy

from tests.harness.service import Service, refusal

_REDIRECT = {"Host": "#{host}", "Path": "/#{path}", "Port": "#{port}", "Protocol": "#{protocol}", "Query": "#{query}"}
_TWICE = {"host-header": "HostHeaderConfig", "path-pattern": "PathPatternConfig"}


class Elbv2(Service):
    """Actions and conditions come back filled in, and only one certificate goes into a call."""

    def start(self):
        self.provisioning, self.certificates, self.secrets = set(), {}, []

    def answer(self, call):
        call.params = copy.deepcopy(call.params)
        if call.get("Certificates", [])[1:] or any("IsDefault" in each for each in call.get("Certificates", ())):
            raise refusal("ValidationError", "You must provide exactly one certificate, without IsDefault")
        for action in call.get("Actions") or call.get("DefaultActions") or ():
            self._check_secret(action.get("AuthenticateOidcConfig"), call.name.startswith("create"))
        for condition in call.get("Conditions", ()):
            if "Field" not in condition or condition.keys() >= {"Values", _TWICE.get(condition["Field"])}:
                raise refusal("ValidationError", "A condition needs a field, and either values or a configuration")
        reply = super().answer(call) or {}
        for item in reply.get("Listeners", []) + reply.get("Rules", []):
            self._fill(item)
        return reply

    def _check_secret(self, oidc, is_new):
        if oidc:
            keeps = oidc.get("UseExistingClientSecret", False)
            if bool(oidc.get("ClientSecret")) == keeps or (keeps and is_new):
                raise refusal("InvalidLoadBalancerAction", "Specify either a client secret or to use the existing one")
            self.secrets += [] if keeps else [oidc["ClientSecret"]]

    def _fill(self, item):
        for action in item.get("Actions") or item.get("DefaultActions") or ():
            if "RedirectConfig" in action:
                action["RedirectConfig"] = _REDIRECT | action["RedirectConfig"]
            if "TargetGroupArn" in action:
                groups = [{"TargetGroupArn": action["TargetGroupArn"], "Weight": 1}]
                action["ForwardConfig"] = {"TargetGroups": groups, "TargetGroupStickinessConfig": {"Enabled": False}}
            for member in ("ClientSecret", "UseExistingClientSecret"):
                action.get("AuthenticateOidcConfig", {}).pop(member, None)
        for condition in item.get("Conditions", ()):
            if config := _TWICE.get(condition["Field"]):
                values = condition.get("Values") or condition[config]["Values"]
                condition |= {"Values": values, config: {"Values": values}}

    def create_load_balancer(self, call):
        reply = call.forward()
        self.provisioning.add(reply["LoadBalancers"][0]["LoadBalancerArn"])
        return reply

    def describe_load_balancers(self, call):
        reply = call.forward()
        for balancer in reply["LoadBalancers"]:
            if balancer["LoadBalancerArn"] in self.provisioning & set(call.get("LoadBalancerArns", ())):
                self.provisioning.remove(balancer["LoadBalancerArn"])
                balancer["State"] = {"Code": "provisioning"}
        return reply

    def add_listener_certificates(self, call):
        self.certificates.setdefault(call["ListenerArn"], set()).add(call["Certificates"][0]["CertificateArn"])

    def remove_listener_certificates(self, call):
        self.certificates[call["ListenerArn"]].discard(call["Certificates"][0]["CertificateArn"])

    def describe_listener_certificates(self, call):
        others = [{"CertificateArn": arn, "IsDefault": False} for arn in self.certificates.get(call["ListenerArn"], ())]
        return {"Certificates": call.forward()["Certificates"][:1] + others}


SERVICE = Elbv2
