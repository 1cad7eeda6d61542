"""Passwords: stored as pending before AWS sees them, applied once it has taken them, and published only then."""

import secrets
import string
from collections.abc import Awaitable, Callable, Collection
from dataclasses import KW_ONLY, dataclass
from typing import Any

from provider_aws.aws.context import Context
from provider_aws.aws.vault import Vault
from provider_aws.managed.conditions import Condition
from provider_aws.managed.connection import own_connection_secret
from provider_aws.managed.errors import Failure
from provider_aws.managed.external import Difference, Remedy
from provider_aws.runtime.documents import Json, digest, value_at
from provider_aws.runtime.kube import Key

MADE_BY = "nonce"
_KEPT = "kept."
_GO_PASSWORD, _GO_RESTORE = "dbMasterUserPassword", "dbRestoreState"
_FIXED = "has a new password, and AWS cannot change this one"
_LOST = (
    "no copy of the password is left, and it is not reset unasked; to set a new one, name a Secret that holds it"
    " or change it in AWS"
)


@dataclass(frozen=True)
class Password:
    """A secret value that AWS takes and never shows. An update step that owns `field` sends it."""

    field: str
    """The spec path of the SecretKeySelector, or of whatever else asks for a password."""
    member: str = ""
    """Its member in the requests. A function takes it from `ctx.passwords` instead."""
    _: KW_ONLY
    generate: Callable[[Context], Any] = lambda _: False
    """Does a new resource get a generated one, if none is given?"""
    given: Callable[[Context], Awaitable[str | None]] | None = None
    """The user's value, where it is not simply the key that `field` names."""
    key: str | None = "password"
    """Its key in the connection Secret."""
    go_cache: bool = False
    """The Go provider keeps this kind's password in a Secret of its own, which is read and kept current."""
    applies: Callable[[Context], Any] = lambda _: True
    """False while AWS keeps the password itself. Then none is sent, stored or published."""
    fills_secret: bool = False
    """Where one may be generated, it is also written to the key that `field` names, if that is missing or empty."""
    selector: Json | None = None
    """The SecretKeySelector, where it is not at `field`."""
    fixed: bool = False
    """AWS cannot change it. With no copy the given one is taken on trust, and an edit is reported."""

    @property
    def applied(self) -> str:
        return f"{self.field}.applied"

    @property
    def pending(self) -> str:
        return f"{self.field}.pending"


def generate_password() -> str:
    """Letters and digits, which every service accepts, with some of each sort, which some demand."""
    sorts = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
    return "".join(map(secrets.choice, sorts)) + "".join(secrets.choice("".join(sorts)) for _ in range(24))


class Keeper:
    """One resource's passwords and show-once secrets, for one pass."""

    def __init__(self, ctx: Context, vault: Callable[[], Vault]) -> None:
        self._ctx, self._vault = ctx, vault

    @property
    def _passwords(self) -> list[Password]:
        ctx, kind = self._ctx, self._ctx.kind
        declared = (*kind.passwords, *(kind.item_passwords(ctx) if kind.item_passwords else ()))
        return [password for password in declared if password.applies(ctx)]

    async def differences(self) -> list[Difference]:
        found = []
        for password in self._passwords:
            (applied, pending), given = await self._known(password), await self._given(password)
            if pending or (given and given != applied):
                remedy, why = (Remedy.NONE, _FIXED) if password.fixed else (Remedy.UPDATE, "")
                found.append(Difference(password.field, await self._version(password), None, remedy, why, secret=True))
        return found

    async def choose_for_create(self) -> dict[str, str]:
        chosen = {}
        for password in self._passwords:
            value = await self._given(password)
            if not value and password.generate(self._ctx):
                applied, pending = await self._known(password) if self._ctx.name else ("", "")
                value = self._ctx.hide(pending or applied or generate_password())
            if value:
                chosen[password.field] = value
        return chosen

    async def choose_for_update(self, paths: Collection[str]) -> dict[str, str]:
        chosen = {}
        for password in (each for each in self._passwords if each.field in paths):
            applied, pending = await self._known(password)
            value = await self._given(password) or pending
            if not value and password.generate(self._ctx):  # The field is a switch, and has just been turned on.
                value = applied or self._ctx.hide(generate_password())
            if value:
                chosen[password.field] = value
        return chosen

    async def note_pending(self, values: dict[str, str]) -> dict[str, str | None]:
        """Returns what `note_refused` needs."""
        due = [each for each in self._passwords if each.field in values]
        before = {each.pending: (await self._known(each))[1] or None for each in due}
        if due:
            await self._vault().write({each.pending: values[each.field] for each in due})
        return before

    async def note_refused(self, before: dict[str, str | None]) -> None:
        """Left pending, a refused password would be sent for ever. What was pending before may be what AWS has."""
        if before:
            await self._vault().write(before)

    async def note_applied(self, values: dict[str, str]) -> None:
        for password in self._passwords:
            if value := values.get(password.field):
                await self._vault().write({password.applied: value, password.pending: None})
                if password.go_cache and not self._ctx.managed.id.namespace:
                    await self._vault().write({_GO_PASSWORD: value, _GO_RESTORE: ""}, self._go_cache)
                if password.fills_secret:
                    await self._fill_secret(password, value)

    async def note_kept(self, values: dict[str, str], made_by: str = "") -> None:
        if values:
            proof = {MADE_BY: made_by} if made_by else {}
            await self._vault().write({_KEPT + key: value for key, value in values.items()} | proof)

    async def secure(self) -> None:
        """Gives the vault what only the Go provider's Secrets hold so far."""
        for password in self._passwords:
            applied, pending = await self._known(password)
            if applied and not pending:
                await self.note_applied({password.field: applied})
        stored, published = await self._vault().read(), await self._published()
        keys = [key for key in self._ctx.kind.kept if published.get(key) and _KEPT + key not in stored]
        await self.note_kept({key: published[key] for key in keys})

    async def to_publish(self) -> tuple[dict[str, str], Condition | None]:
        stored = await self._vault().read()
        details = {key: stored[_KEPT + key] for key in self._ctx.kind.kept if _KEPT + key in stored}
        lost = len(details) < len(self._ctx.kind.kept)
        for password in self._passwords:
            applied, pending = await self._known(password)
            if password.key and applied and applied != pending:
                details[password.key] = applied
            is_expected = password.key and password.generate(self._ctx)
            lost = lost or bool(is_expected and not (applied or pending or await self._given(password)))
        return details, Condition(False, "PasswordLost", _LOST) if lost else None

    async def forget(self) -> None:
        await self._vault().delete()
        if any(password.go_cache for password in self._ctx.kind.passwords):
            await self._vault().delete(self._go_cache)

    @property
    def _go_cache(self) -> Key:
        managed = self._ctx.managed
        name = f"{managed.type.resource.kind}.{managed.obj['metadata'].get('uid')}".lower()
        return Key(self._ctx.world.options.namespace, name)

    async def _fill_secret(self, password: Password, value: str) -> None:
        ctx, selector = self._ctx, value_at(self._ctx.spec, password.field)
        if selector and password.generate(ctx) and not await self._given(password):
            key = ctx.world.secret_key(ctx.managed.id.namespace, selector)
            await self._vault().write({selector["key"]: value}, key)

    async def _given(self, password: Password) -> str:
        if password.given:
            return self._ctx.hide(await password.given(self._ctx) or "")
        selector = password.selector or value_at(self._ctx.spec, password.field)
        return await self._ctx.secret(selector) if isinstance(selector, dict) else ""

    async def _version(self, password: Password) -> str:
        """Changes when the user's value does, and tells nothing of it: the record may store this."""
        ctx, selector = self._ctx, password.selector or value_at(self._ctx.spec, password.field)
        if not (isinstance(selector, dict) and "name" in selector):
            return digest(selector)
        secret = await ctx.world.secret(ctx.managed.id, ctx.world.secret_key(ctx.managed.id.namespace, selector))
        return digest([selector, secret and secret.metadata.get("resourceVersion")])

    async def _known(self, password: Password) -> tuple[str, str]:
        """The applied password and the pending one."""
        stored = await self._vault().read()
        applied, pending = stored.get(password.applied, ""), stored.get(password.pending, "")
        if password.go_cache and not (applied or pending or self._ctx.managed.record.renamed):
            cache = await self._vault().read(self._go_cache)
            if cache.get(_GO_RESTORE) == "RestoreStateRestored":
                pending = cache.get(_GO_PASSWORD, "")
            else:
                applied = cache.get(_GO_PASSWORD, "")
        if not (applied or pending) and password.key:
            applied = (await self._published()).get(password.key, "")
        if password.fixed and not applied:
            applied = await self._given(password)
        return self._ctx.hide(applied), self._ctx.hide(pending)

    async def _published(self) -> dict[str, str]:
        ctx = self._ctx
        if ctx.managed.record.renamed:  # The Secret still speaks of the resource before.
            return {}
        try:
            _, secret = await own_connection_secret(ctx.world, ctx.managed) or (None, None)
        except Failure:  # It is somebody else's, which publishing reports.
            return {}
        return {name: value.decode(errors="replace") for name, value in secret.data.items()} if secret else {}
