def test_patterns_are_cleared_and_the_type_cannot_change(site, aws):
    grok = {"classification": "logs", "grokPattern": "%{LEVEL:level}", "customPatterns": "LEVEL [A-Z]+"}
    it = site.create("glue/Classifier", "logs", {"grokClassifier": grok}).settled()
    it.edit(grokClassifier={"grokPattern": "%{WORD:level}", "customPatterns": None}).settled()
    assert aws.glue.get_classifier(Name="logs")["Classifier"]["GrokClassifier"]["CustomPatterns"] == ""
    it.edit(grokClassifier=None, jsonClassifier={"jsonPath": "$[*]"}).says("Synced", "type cannot be changed")
    assert aws.writes() == ["create_classifier", "update_classifier"]
