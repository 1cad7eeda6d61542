"""The engine, which knows no one kind. `provider_aws.aws.declare` has all that a kind is written with."""
