from tests.kinds.iot.cases import thing


def test_the_billing_group_moves_the_type_is_removed_and_a_merge_keeps_other_attributes(site, aws):
    aws.iot.create_thing_type(thingTypeName="sensor")
    for name in ("one", "other"):
        aws.iot.create_billing_group(billingGroupName=name)
    payload = {"attributes": {"serial": "1", "room": "hall"}}
    aws.iot.create_thing(thingName="lamp", thingTypeName="sensor", billingGroupName="one", attributePayload=payload)
    ours = {"attributes": {"model": "t100", "room": ""}, "merge": True}
    spec = {"thingTypeName": "sensor", "billingGroupName": "one", "attributePayload": ours}
    it = site.create("iot/Thing", "lamp", spec).settled()

    it.edit(thingTypeName=None, billingGroupName="other").settled()
    found = thing(aws, it)
    assert (found.get("thingTypeName"), found["billingGroupName"]) == (None, "other")
    assert found["attributes"] == {"serial": "1", "model": "t100"}
    assert aws.iot.list_things_in_billing_group(billingGroupName="one")["things"] == []
