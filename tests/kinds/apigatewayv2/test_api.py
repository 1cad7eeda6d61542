from tests.kinds.apigatewayv2.cases import look

API = "apigatewayv2/API"


def test_an_edit_to_the_quick_create_target_is_sent_once(site, aws):
    it = site.example(API, target="https://a.example.com", routeKey="GET /").settled()
    it.edit(target="https://b.example.com").settled().stays_quiet()
    assert [call.params for call in aws.named("update_api")] == [{"ApiId": it.name, "Target": "https://b.example.com"}]


def test_cors_is_removed_with_its_field(site, aws):
    it = site.example(API).settled().edit(corsConfiguration=None).settled()
    assert "CorsConfiguration" not in look(aws, it)
