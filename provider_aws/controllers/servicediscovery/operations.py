"""Cloud Map answers a write with an operation, which may fail later. The notes keep the one that is being followed."""

import time

from provider_aws.aws.declare import Context, Failure, Json

_GO_ANNOTATION = "servicediscovery.aws.crossplane.io/operation-id"
_FAILURE_SHOWN_FOR = 60


def follow(ctx: Context, operation_id: str) -> None:
    ctx.notes.update(operation=operation_id, following=True)


def follow_inherited(ctx: Context) -> None:
    """The create that the Go provider was waiting for."""
    if "operation" not in ctx.notes and _GO_ANNOTATION in ctx.annotations:
        follow(ctx, ctx.annotations[_GO_ANNOTATION])


def last_id(ctx: Context) -> str | None:
    return ctx.notes.get("operation")


def is_running(operation: Json) -> bool:
    return operation.get("Status") in ("SUBMITTED", "PENDING")


def request_id(ctx: Context) -> str:
    """A create that failed must not be repeated under its id, which would only bring back the failure."""
    return f"{ctx.token}-{ctx.notes.get('failures', 0)}"


async def followed(ctx: Context) -> Json:
    """The operation, or an empty dict. A failure is raised for a minute, and then the write may be tried again."""
    if not ctx.notes.get("following"):
        return {}
    reply = await ctx.attempt("get_operation", {"OperationNotFound"}, OperationId=last_id(ctx))
    operation: Json = (reply or {}).get("Operation", {})
    if operation.get("Status") == "FAIL":
        ended = operation.get("UpdateDate")
        if ended and time.time() < ended.timestamp() + _FAILURE_SHOWN_FOR:
            reason = f"{operation.get('ErrorCode')}: {operation.get('ErrorMessage')}"
            raise Failure(f"Cloud Map's operation {operation.get('Type')} failed: {reason}")
        ctx.notes["failures"] = ctx.notes.get("failures", 0) + 1
        operation = {}
    if not is_running(operation):
        del ctx.notes["following"]
    return operation
