from collections.abc import AsyncIterator

from provider_aws.aws.declare import Context, Json


async def summaries(ctx: Context, scope: str) -> AsyncIterator[list[Json]]:
    """botocore has no paginator for this call, and WAF may give a marker even on the last page."""
    marker = None
    while True:
        page = await ctx.call("list_web_acls", Scope=scope, NextMarker=marker)
        yield page.get("WebACLs", [])
        if not page.get("WebACLs") or page.get("NextMarker") in (None, "", marker):
            return
        marker = page["NextMarker"]
