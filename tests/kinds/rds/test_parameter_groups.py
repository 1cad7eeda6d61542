from tests.kinds.rds.databases import inherited

KIND = "rds/DBParameterGroup"
GROUP = {"description": "Tuned", "dbParameterGroupFamily": "postgres16"}


def parameter(name, value, method="immediate"):
    return {"parameterName": name, "parameterValue": value, "applyMethod": method}


def sizes(aws, call):
    return [len(each["Parameters"]) for each in aws.named(call)]


def test_parameters_are_set_and_reset_twenty_at_a_time(site, aws):
    many = [parameter(f"setting_{at}", "1") for at in range(44)] + [parameter("max_connections", "9", "pending-reboot")]
    it = site.create(KIND, "tuned", GROUP | {"parameters": many}).settled()
    assert sizes(aws, "modify_db_parameter_group") == [20, 20, 5]
    it.edit(parameters=None).settled()
    assert sizes(aws, "reset_db_parameter_group") == [20, 20, 5]
    assert aws.rds.describe_db_parameters(DBParameterGroupName="tuned", Source="user")["Parameters"] == []


def test_a_refusal_is_reported_and_a_new_method_alone_is_sent(site, aws):
    selected = {"description": "Tuned", "dbParameterGroupFamilySelector": {"engine": "postgres"}}
    it = site.create(KIND, "tuned", selected | {"parameters": [parameter("max_connections", "9")]})
    it.says("Synced", "static parameter")
    assert (
        it.edit(parameters=[parameter("work_mem", "9")]).settled().spec["dbParameterGroupFamily"].startswith("postgres")
    )
    it.edit(parameters=[parameter("work_mem", "9", "pending-reboot")]).settled()
    [found] = aws.rds.describe_db_parameters(DBParameterGroupName="tuned", Source="user")["Parameters"]
    assert (found["ParameterName"], found["ApplyMethod"]) == ("work_mem", "pending-reboot")


def test_the_defaults_that_the_go_provider_copied_into_a_spec_are_never_sent(site, aws):
    group = {"DBClusterParameterGroupName": "tuned", "DBParameterGroupFamily": "docdb5.0", "Description": "Tuned"}
    aws.rds.create_db_cluster_parameter_group(**group)
    copied = [parameter("tls", "enabled"), parameter("max_connections", "100", "pending-reboot")]
    spec = GROUP | {"dbParameterGroupFamily": "docdb5.0", "parameters": copied}
    it = inherited(site, "docdb/DBClusterParameterGroup", "tuned", spec).settled()
    it.edit(parameters=[*copied, parameter("profiler", "enabled")]).settled()
    assert aws.writes() == ["modify_db_cluster_parameter_group"]
    assert sizes(aws, "modify_db_cluster_parameter_group") == [1]
