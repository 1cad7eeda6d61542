from provider_aws.controllers.rows import Row, rows

KINDS = rows("sfn", Row("Activity", "v1alpha1", "activities"), Row("StateMachine", "v1alpha1", "statemachines"))
