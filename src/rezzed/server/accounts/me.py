"""What people are told about their own account."""

from datetime import datetime

from litestar import Response
from msgspec import Struct

from rezzed.server import limits, visitors
from rezzed.server.accounts import passwords
from rezzed.server.errors import Forbidden
from rezzed.server.messages import Person
from rezzed.server.site import site_of
from rezzed.server.visitors import AnyRequest
from rezzed.store.users import Sanction, Settings, User

NAME_TAKEN = "That name belongs to a registered player."


class Me(Struct, frozen=True):
    person: Person
    email: str | None
    settings: Settings
    muted: Sanction | None
    banned: Sanction | None
    since: datetime

    @classmethod
    def of(cls, user: User) -> "Me":
        return cls(
            Person.of(user), user.email, user.settings, user.muted, user.banned, user.created_at
        )


def signed_in(request: AnyRequest, user: User, secret: str) -> Response[Me]:
    return Response(Me.of(user), cookies=[visitors.cookie(request, secret)])


async def confirm(request: AnyRequest, user: User, password: str) -> None:
    """That whoever has this session also has its password."""
    rates = site_of(request).rates
    await rates.spend(limits.PASSWORDS_FROM_ADDRESS, visitors.address(request))
    await rates.spend(limits.PASSWORDS_FOR_ONE, user.id)
    if user.is_guest:
        raise Forbidden("A guest has no password or e-mail address. Register first.")
    if not await passwords.matches(user.password_hash, password):
        raise Forbidden("That isn’t your password.")
