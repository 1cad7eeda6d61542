from tests.harness.cases import Case
from tests.kinds.tags import STAGE, TEAM


def certificate(aws, it):
    tags = aws.acm.list_tags_for_certificate(CertificateArn=it.name)
    return aws.acm.describe_certificate(CertificateArn=it.name)["Certificate"] | tags


CASES = [
    Case(
        kind="acm/Certificate",
        census=lambda aws, _: aws.acm.list_certificates()["CertificateSummaryList"],
        look=certificate,
        created={"SubjectAlternativeNames": ["example.com", "www.example.com"], "Tags": TEAM},
        updated={"Tags": STAGE},
        drift=lambda aws, it: aws.acm.remove_tags_from_certificate(CertificateArn=it.name, Tags=STAGE),
        elsewhere=["update_certificate_options"],
    ),
]
