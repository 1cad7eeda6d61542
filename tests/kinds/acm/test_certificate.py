KIND = "acm/Certificate"


def test_it_shows_every_record_and_is_ready_only_while_issued(site, aws):
    acm = aws.service("acm")
    acm.status = "PENDING_VALIDATION"
    # As the Go provider late-initialised it.
    names = ["example.com", "www.example.com"]
    options = [{"domainName": name, "validationDomain": name} for name in names]
    it = site.example(KIND, subjectAlternativeNames=names, domainValidationOptions=options)
    it.says("Ready", "validated")
    assert sorted(record["name"].partition(".")[2] for record in it.status["resourceRecords"]) == [
        f"{name}." for name in names
    ]
    acm.status = "ISSUED"
    it.settled()
    acm.status = "EXPIRED"
    it.says("Ready", "EXPIRED")


def test_a_move_to_dns_validation_is_asked_for_once(site, aws):
    it = site.example(KIND, validationMethod="EMAIL").settled()
    it.edit(validationMethod="DNS").says("UpToDate", "pending in AWS")
    it.polled()
    assert [call["Options"] for call in aws.named("update_certificate_options")] == [{"ValidationMethod": "DNS"}]


def test_a_private_certificate_is_not_given_the_options_of_a_public_one(site, aws):
    authority = f"arn:aws:acm-pca:us-east-1:{aws.id}:certificate-authority/12345678-1234-1234-1234-123456789012"
    options = {"certificateTransparencyLoggingPreference": "DISABLED"}
    site.example(KIND, certificateAuthorityARN=authority, options=options).settled()
    assert not aws.named("request_certificate")[0].params.keys() & {"Options", "ValidationMethod"}
    assert aws.named("update_certificate_options") == []
