from tests.harness.service import Service, refusal


class AcmPca(Service):
    """What each state refuses, and permissions. Unless `installs` is off, an authority gets its certificate at once."""

    def start(self):
        self.installs, self.permissions = True, {}

    def install(self, arn):
        self.client.update_certificate_authority(CertificateAuthorityArn=arn, Status="ACTIVE")

    def _refuse_in(self, call, *states):
        reply = self.client.describe_certificate_authority(CertificateAuthorityArn=call["CertificateAuthorityArn"])
        if reply["CertificateAuthority"]["Status"] in states:
            raise refusal("InvalidStateException", "The certificate authority is not in a valid state for this.")

    def answer(self, call):
        crl = call.get("RevocationConfiguration", {}).get("CrlConfiguration", {"Enabled": True})
        if not crl["Enabled"] and len(crl) > 1:
            raise refusal("ValidationException", "A configuration that disables the CRL must hold nothing else.")
        if "CertificateAuthorityArn" in call.params and call.name != "describe_certificate_authority":
            self._refuse_in(call, "DELETED")
        return super().answer(call)

    def create_certificate_authority(self, call):
        reply = call.forward()
        if self.installs:
            self.install(reply["CertificateAuthorityArn"])
        return reply

    def update_certificate_authority(self, call):
        self._refuse_in(call, "PENDING_CERTIFICATE")
        return call.forward()

    def delete_certificate_authority(self, call):
        self._refuse_in(call, "ACTIVE")
        return call.forward()

    def create_permission(self, call):
        if call["CertificateAuthorityArn"] in self.permissions:
            raise refusal("PermissionAlreadyExistsException")
        self.permissions[call["CertificateAuthorityArn"]] = [{"SourceAccount": self.account} | call.params]

    def list_permissions(self, call):
        return {"Permissions": self.permissions.get(call["CertificateAuthorityArn"], [])}

    def delete_permission(self, call):
        if not self.permissions.pop(call["CertificateAuthorityArn"], None):
            raise refusal("ResourceNotFoundException")


SERVICE = AcmPca
