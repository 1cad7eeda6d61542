import pytest

from provider_aws.controllers.table import table


@pytest.mark.parametrize("row", table().values(), ids=table())
def test_a_reference_to_a_kind_that_is_served_names_one_of_its_fields(row):
    for _, field in row.load().parameters.walk():
        if field.reference and field.reference.value and field.reference.to in table():
            target, (part, _, path) = table()[field.reference.to].load(), field.reference.value.partition("Provider.")
            assert {"status.at": target.observation, "spec.for": target.parameters}[part].at(path)
