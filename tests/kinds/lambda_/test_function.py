from tests.kinds.lambda_.cases import function, zip_function

KIND = "lambda/Function"
IMAGE = "123456789012.dkr.ecr.us-east-1.amazonaws.com/example"


def test_code_and_configuration_change_in_turn_and_make_one_version(site, aws):
    it = site.example(KIND).settled()
    start = len(aws.calls)
    it.edit(code={"imageURI": f"{IMAGE}:2"}, description="Second").settled()
    assert aws.writes(start) == ["update_function_code", "update_function_configuration", "publish_version"]
    assert [call.name for call in aws.calls[start:] if call.error] == []


def test_code_in_s3_is_deployed_only_when_its_location_is_edited(site, aws):
    it = zip_function(site)
    signing = f"arn:aws:lambda:us-east-1:{aws.id}:code-signing-config:csc-0123456789abcdef0"
    it.edit(timeout=30, codeSigningConfigARN=signing).settled()
    assert aws.lambda_.get_function_code_signing_config(FunctionName=it.name)["CodeSigningConfigArn"] == signing
    it.edit(code={"s3Key": "orders-1.1.zip"}).settled()
    it.edit(code={"s3ObjectVersion": None}).settled()
    deployed = [(call["S3Key"], call.get("S3ObjectVersion")) for call in aws.named("update_function_code")]
    assert deployed == [("orders-1.1.zip", "one"), ("orders-1.1.zip", None)]


def test_a_failed_update_is_shown_and_does_not_block_its_correction(site, aws):
    network = {"subnetIDs": ["subnet-1"], "securityGroupIDs": ["sg-1"]}
    it = zip_function(site, vpcConfig=network)
    aws.service("lambda").failure = "The subnet has no free addresses."
    it.until(lambda it: "no free addresses" in it.condition("Ready").get("message", ""))
    it.edit(vpcConfig=None).settled()
    assert function(aws, it)["VpcConfig"] == {"SubnetIds": [], "SecurityGroupIds": []}
    assert not it.condition("Ready").get("message")
