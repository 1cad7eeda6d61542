from collections import defaultdict

from tests.harness.service import Service, refusal


class Iam(Service):
    """Adds what moto lacks: a user's boundary and tags, a group's new path, and an OIDC provider's clients."""

    def start(self):
        self.boundaries, self.user_tags, self.group_paths, self.clients = {}, defaultdict(dict), {}, {}

    def create_user(self, call):
        reply = call.forward()
        self.boundaries[call["UserName"]] = call.get("PermissionsBoundary")
        self.user_tags[call["UserName"]] = {tag["Key"]: tag for tag in call.get("Tags", ())}
        return reply

    def get_user(self, call):
        user = call.forward()["User"]
        if boundary := self.boundaries.get(user["UserName"]):
            user["PermissionsBoundary"] = {"PermissionsBoundaryType": "Policy", "PermissionsBoundaryArn": boundary}
        return {"User": user | {"Tags": list(self.user_tags[user["UserName"]].values())}}

    def tag_user(self, call):
        self.user_tags[call["UserName"]] |= {tag["Key"]: tag for tag in call["Tags"]}

    def untag_user(self, call):
        for key in call["TagKeys"]:
            self.user_tags[call["UserName"]].pop(key, None)

    def put_user_permissions_boundary(self, call):
        self.boundaries[call["UserName"]] = call["PermissionsBoundary"]

    def delete_user_permissions_boundary(self, call):
        if not self.boundaries.pop(call["UserName"], None):
            raise refusal("NoSuchEntity", "The user has no permissions boundary.", 404)

    def update_group(self, call):
        call.forward()
        self.group_paths[self.client.get_group(GroupName=call["GroupName"])["Group"]["GroupId"]] = call["NewPath"]

    def get_group(self, call):
        reply = call.forward()
        return reply | {"Group": self._moved(reply["Group"])}

    def list_groups(self, call):
        reply = call.forward()
        return reply | {"Groups": [self._moved(group) for group in reply["Groups"]]}

    def _moved(self, group):
        path = self.group_paths.get(group["GroupId"], group["Path"])
        return group | {"Path": path, "Arn": f"arn:aws:iam::{self.account}:group{path}{group['GroupName']}"}

    def remove_role_from_instance_profile(self, call):
        profile = self.client.get_instance_profile(InstanceProfileName=call["InstanceProfileName"])["InstanceProfile"]
        if call["RoleName"] not in [role["RoleName"] for role in profile["Roles"]]:  # moto crashes.
            raise refusal("NoSuchEntity", "The role is not in the instance profile.", 404)
        call.forward()

    def get_open_id_connect_provider(self, call):
        provider = call.forward()
        thumbprints = [each.lower() for each in provider["ThumbprintList"]]
        return provider | {"ClientIDList": self._clients(call), "ThumbprintList": thumbprints}

    def add_client_id_to_open_id_connect_provider(self, call):
        if call["ClientID"] not in self._clients(call):
            self._clients(call).append(call["ClientID"])

    def remove_client_id_from_open_id_connect_provider(self, call):
        if call["ClientID"] in self._clients(call):
            self._clients(call).remove(call["ClientID"])

    def delete_open_id_connect_provider(self, call):
        self.clients.pop(call["OpenIDConnectProviderArn"], None)
        call.forward()

    def _clients(self, call):
        arn = call["OpenIDConnectProviderArn"]
        if arn not in self.clients:
            self.clients[arn] = self.client.get_open_id_connect_provider(OpenIDConnectProviderArn=arn)["ClientIDList"]
        return self.clients[arn]


SERVICE = Iam
