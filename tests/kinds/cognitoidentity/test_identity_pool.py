import copy


def test_an_update_keeps_the_tags_that_were_just_written_whatever_a_read_shows(site, aws):
    it = site.example("cognitoidentity/IdentityPool").settled()
    stale = copy.deepcopy(aws.client("cognito-identity").describe_identity_pool(IdentityPoolId=it.name))
    aws.intercept(
        "describe_identity_pool", lambda _, proceed: proceed() if aws.named("update_identity_pool") else stale
    )
    it.edit(allowClassicFlow=not stale.get("AllowClassicFlow"), identityPoolTags={"team": None, "stage": "test"})
    it.settled()
    assert [call["IdentityPoolTags"] for call in aws.named("update_identity_pool")] == [{"stage": "test"}]
