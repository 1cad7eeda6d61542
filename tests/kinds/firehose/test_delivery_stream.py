from tests.harness.site import until

KIND = "firehose/DeliveryStream"
BUCKET = {"roleARN": "arn:aws:iam::123456789012:role/firehose", "bucketARN": "arn:aws:s3:::failed-records"}
KEY = "arn:aws:kms:us-east-1:123456789012:key/1"


def test_an_update_sends_only_what_changed_and_replaces_a_choice(site, aws):
    destination = {
        "endpointConfiguration": {"url": "https://example.com", "accessKey": "first"},
        "s3Configuration": BUCKET | {"encryptionConfiguration": {"noEncryptionConfig": "NoEncryption"}},
    }
    it = site.create(KIND, "web", {"deliveryStreamName": "web", "httpEndpointDestinationConfiguration": destination})
    encrypted = {"encryptionConfiguration": {"noEncryptionConfig": None, "kmsEncryptionConfig": {"awsKMSKeyARN": KEY}}}
    it.settled().edit(httpEndpointDestinationConfiguration={"s3Configuration": encrypted}).settled()
    it.edit(httpEndpointDestinationConfiguration={"endpointConfiguration": {"accessKey": "second"}}).settled()

    first, second = (call["HttpEndpointDestinationUpdate"] for call in aws.named("update_destination"))
    assert list(first) == ["S3Update"]
    assert first["S3Update"]["EncryptionConfiguration"] == {"KMSEncryptionConfig": {"AWSKMSKeyARN": KEY}}
    assert second == {"EndpointConfiguration": {"Url": "https://example.com", "AccessKey": "second"}}


def test_only_an_empty_key_type_stops_the_encryption(site, aws):
    it = site.example(KIND).settled().edit(kmsKeyARN=KEY).settled()
    [start] = aws.named("start_delivery_stream_encryption")
    assert start["DeliveryStreamEncryptionConfigurationInput"] == {"KeyType": "CUSTOMER_MANAGED_CMK", "KeyARN": KEY}

    since = len(aws.calls)
    it.edit(kmsKeyARN=None).settled()
    assert aws.writes(since) == []
    it.edit(deliveryStreamEncryptionConfigurationInput={"keyType": ""}).settled()
    assert aws.writes(since) == ["stop_delivery_stream_encryption"]


def test_dynamic_partitioning_goes_with_every_update_and_cannot_be_turned_off(site, aws):
    destination = BUCKET | {"dynamicPartitioningConfiguration": {"enabled": True}}
    it = site.create(KIND, "parts", {"deliveryStreamName": "parts", "extendedS3DestinationConfiguration": destination})
    edit = {"compressionFormat": "GZIP", "dynamicPartitioningConfiguration": {"enabled": False}}
    it.settled().edit(extendedS3DestinationConfiguration=edit).says("Synced", "enabled cannot be changed")

    [update] = until(lambda: aws.named("update_destination"))
    assert update["ExtendedS3DestinationUpdate"] == {
        "CompressionFormat": "GZIP",
        "DynamicPartitioningConfiguration": {"Enabled": True},
    }


def test_no_stream_is_made_under_another_name_than_the_spec_gives(site, aws):
    spec = {"deliveryStreamName": "prod-events", "extendedS3DestinationConfiguration": BUCKET}
    site.create(KIND, "events", spec).says("Synced", "deliveryStreamName is not the external name")
    assert aws.writes() == []
