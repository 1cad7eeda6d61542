from apis.iam.group_user_membership import GroupUserMembership
from provider_aws.aws.declare import AwsKind, Create, Delete, Listing, SharedReads
from provider_aws.controllers.iam.bindings import entry_in, named_by_pair
from provider_aws.controllers.iam.shared import NOT_FOUND

kind = AwsKind(
    api=GroupUserMembership,
    service="iam",
    naming=named_by_pair("groupName", "userName"),
    binding=True,
    read=entry_in("list_groups_for_user", "Groups", holder="userName", field="groupName", shape="Group"),
    not_found=NOT_FOUND,
    create=Create("add_user_to_group"),
    delete=Delete("remove_user_from_group"),
    listing=Listing("list_groups_for_user", "Groups", within=("iam/User", "userName")),
    batch=SharedReads(),
)
