"""Policies that are written as YAML structures, and the JSON documents that they stand for."""

import json
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from apis.markers import ARN, Doc, Matches, Reference
from apis.meaning import policy_meaning
from apis.model import Model

Json = dict[str, Any]

_LISTS = {"action": "Action", "notAction": "NotAction", "resource": "Resource", "notResource": "NotResource"}
_PRINCIPALS = {"principal": "Principal", "notPrincipal": "NotPrincipal"}
_AWS_PRINCIPALS = ("awsAccountId", "iamRoleArn", "iamUserArn")
_VALUES = ("stringValue", "booleanValue", "numericValue", "dateValue", "listValue")


class ConditionPair(Model):
    booleanValue: Annotated[bool | None, Doc("The value, as a boolean.")] = None
    dateValue: Annotated[datetime | None, Doc("The value, as a time.")] = None
    key: Annotated[str, Doc("The condition key, such as aws:SourceIp.")]
    listValue: Annotated[list[str] | None, Doc("The value, as a list of strings.")] = None
    numericValue: Annotated[int | None, Doc("The value, as a number.")] = None
    stringValue: Annotated[str | None, Doc("The value, as a string.")] = None


class Condition(Model):
    conditions: Annotated[list[ConditionPair], Doc("The keys that the operator tests, each with one value.")]
    operatorKey: Annotated[str, Doc("The operator, such as StringEquals.")]


class AwsPrincipal(Model):
    awsAccountId: Annotated[str | None, Doc("The id of an account.")] = None
    iamRoleArn: Annotated[str | None, Reference("iam/Role", ARN), Doc("The ARN of a role.")] = None
    iamUserArn: Annotated[str | None, Reference("iam/User", ARN), Doc("The ARN of a user.")] = None


class Principal(Model):
    allowAnon: Annotated[bool | None, Doc("Everybody. The other fields are then not used.")] = None
    awsPrincipals: Annotated[list[AwsPrincipal] | None, Doc("Accounts, roles and users, one to an item.")] = None
    federated: Annotated[str | None, Doc("A web identity or SAML provider.")] = None
    service: Annotated[list[str] | None, Doc("AWS services, such as logging.s3.amazonaws.com.")] = None


class Statement(Model):
    action: Annotated[list[str] | None, Doc("The actions that it covers.")] = None
    condition: Annotated[list[Condition] | None, Doc("What must all hold for it to apply.")] = None
    effect: Annotated[Literal["Allow", "Deny"], Doc("Whether it allows or denies.")]
    notAction: Annotated[list[str] | None, Doc("It covers all actions but these.")] = None
    notPrincipal: Annotated[Principal | None, Doc("It applies to everybody but these.")] = None
    notResource: Annotated[list[str] | None, Doc("It covers all resources but these.")] = None
    principal: Annotated[Principal | None, Doc("Whom it applies to.")] = None
    resource: Annotated[list[str] | None, Doc("The resources that it covers.")] = None
    sid: Annotated[str | None, Doc("A name for the statement.")] = None


class Policy(Model):
    id: Annotated[str | None, Doc("A name for the policy.")] = None
    statements: Annotated[list[Statement] | None, Doc("The policy's statements.")] = None
    version: Annotated[Literal["2012-10-17", "2008-10-17"], Doc("The version of the policy language.")] = "2012-10-17"


def policy_text(policy: Json) -> str:
    """The JSON document. ValueError refuses a structure that would say less than its author meant."""
    statements = [_statement(each) for each in policy.get("statements") or ()]
    return json.dumps(_present({"Version": policy.get("version"), "Id": policy.get("id"), "Statement": statements}))


def _statement(statement: Json) -> Json:
    document = {"Sid": statement.get("sid"), "Effect": statement["effect"]}
    document |= {element: _principal(statement.get(name) or {}) for name, element in _PRINCIPALS.items()}
    document |= {element: _unwrapped(statement.get(name)) for name, element in _LISTS.items()}
    return _present(document | {"Condition": _conditions(statement.get("condition") or [])})


def _principal(principal: Json) -> Json | str:
    if principal.get("allowAnon"):
        return "*"
    aws = [next(filter(None, map(each.get, _AWS_PRINCIPALS)), None) for each in principal.get("awsPrincipals") or ()]
    if None in aws:
        raise ValueError("an item of awsPrincipals names no account, role or user")
    service, federated = _unwrapped(principal.get("service")), principal.get("federated")
    return _present({"AWS": _unwrapped(aws), "Service": service, "Federated": federated})


def _conditions(conditions: list[Json]) -> Json:
    document: Json = {}
    for condition in conditions:
        tests = document.setdefault(condition["operatorKey"], {})
        for pair in condition["conditions"]:
            key, value = pair["key"], _condition_value(pair)
            if tests.setdefault(key, value) != value:
                raise ValueError(f"{condition['operatorKey']} tests {key} twice; give its values as one listValue")
    return document


def _condition_value(pair: Json) -> Any:
    name = next((name for name in _VALUES if pair.get(name) is not None), None)
    if name is None:
        raise ValueError(f"the condition on {pair['key']} has no value")
    if name == "dateValue":
        return datetime.fromisoformat(pair[name]).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S%z")
    return pair[name]


def _unwrapped(values: list[Any] | None) -> Any:
    return values[0] if values and len(values) == 1 else values


def _present(document: Json) -> Json:
    return {name: value for name, value in document.items() if value}


def policy_structure(text: str) -> Json | None:
    """AWS's document as a structure, or None if it says something that the structure cannot."""
    document = json.loads(text)
    statements = [_statement_structure(each) for each in _listed(document.get("Statement"))]
    policy = _present({"version": document.get("Version"), "id": document.get("Id"), "statements": statements})
    return policy if policy_meaning(policy_text(policy)) == policy_meaning(text) else None


def _statement_structure(statement: Json) -> Json:
    structure = {"sid": statement.get("Sid"), "effect": statement["Effect"]}
    structure |= {name: _principal_structure(statement.get(element) or {}) for name, element in _PRINCIPALS.items()}
    structure |= {name: _listed(statement.get(element)) for name, element in _LISTS.items()}
    structure["condition"] = [
        {"operatorKey": operator, "conditions": [_pair_structure(*pair) for pair in tests.items()]}
        for operator, tests in statement.get("Condition", {}).items()
    ]
    return _present(structure)


def _principal_structure(principal: Json | str) -> Json:
    if isinstance(principal, str):
        return {"allowAnon": True}
    aws = [
        {"iamRoleArn" if ":role/" in each else "iamUserArn" if ":user/" in each else "awsAccountId": each}
        for each in _listed(principal.get("AWS"))
    ]
    federated = next(iter(_listed(principal.get("Federated"))), None)
    return _present({"awsPrincipals": aws, "service": _listed(principal.get("Service")), "federated": federated})


def _pair_structure(key: str, value: Any) -> Json:
    texts = [each if isinstance(each, str) else json.dumps(each) for each in _listed(value)]
    return {"key": key, "stringValue": texts[0]} if len(texts) == 1 else {"key": key, "listValue": texts}


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


SamePolicy = Matches(lambda wanted, actual: policy_meaning(policy_text(wanted)) == policy_meaning(policy_text(actual)))
