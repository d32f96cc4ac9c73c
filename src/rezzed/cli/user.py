"""`rezzed user`"""

import asyncio
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from rezzed.cli.output import JsonFlag, print_json, refuse
from rezzed.cli.serve import PublicUrl, origin
from rezzed.cli.storage import DatabaseUrl, opened
from rezzed.engine.decision import Refused

if TYPE_CHECKING:
    from rezzed.store.database import Connection, Database
    from rezzed.store.users import User

app = typer.Typer(
    help="Accounts and admins. These work while the server runs.", no_args_is_help=True
)
Name = Annotated[str, typer.Argument(help="The account’s name.")]


def _find(database: "Database", name: str) -> "User":
    from rezzed.store import users

    return database.run(users.registered_as, name) or refuse(f"Nobody is registered as {name!r}.")


def _set_admin(connection: "Connection", id: str, on: bool) -> "User":
    from rezzed.store import moderation, users
    from rezzed.store.moderation import Deed

    moderation.record(connection, None, Deed.MAKE_ADMIN if on else Deed.REVOKE_ADMIN, id)
    return users.change(connection, id, is_admin=on, mute=None, ban=None)


def _report(user: "User", as_json: bool) -> None:
    if as_json:
        print_json({"id": user.id, "name": user.name, "admin": user.is_admin})
    else:
        typer.echo(f"{user.name} is {'an admin' if user.is_admin else 'an ordinary player'}.")


@app.command()
def add(
    name: Name,
    admin: Annotated[bool, typer.Option("--admin", help="Make them an admin.")] = False,
    email: Annotated[str | None, typer.Option(help="For password resets.")] = None,
    database_url: DatabaseUrl = None,
    as_json: JsonFlag = False,
) -> None:
    """Register an account. The password is asked for, or read from a pipe."""
    from rezzed.server import text
    from rezzed.server.accounts import passwords
    from rezzed.store import users

    with opened(database_url) as database:
        try:
            name, email = text.name(name), text.email(email)
            if database.run(users.registered_as, name):
                refuse(f"{name!r} is taken. To make them an admin: rezzed user admin NAME")
            digest = asyncio.run(passwords.digest(passwords.checked(_ask_password())))
        except Refused as refusal:
            refuse(str(refusal))

        def create(connection: "Connection") -> "User":
            login = users.folded(name)
            user = users.create(connection, name, login=login, password_hash=digest, email=email)
            return _set_admin(connection, user.id, True) if admin else user

        _report(database.run(create), as_json)


def _ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))


@app.command("admin")
def make_admin(
    name: Name,
    revoke: Annotated[bool, typer.Option("--revoke", help="Take it away.")] = False,
    database_url: DatabaseUrl = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a registered player an admin."""
    with opened(database_url, create=False) as database:
        user = _find(database, name)
        if user.is_admin is revoke:
            user = database.run(_set_admin, user.id, not revoke)
        _report(user, as_json)


@app.command()
def reset(
    name: Name, url: PublicUrl = None, database_url: DatabaseUrl = None, as_json: JsonFlag = False
) -> None:
    """Print a link that sets a new password. It works once, within a day."""
    from rezzed.server.accounts import resets

    site = origin(url or "http://127.0.0.1:1042")
    with opened(database_url, create=False) as database:
        link = resets.link(site, database.run(resets.offer, None, _find(database, name).id))
    if as_json:
        print_json({"link": link})
    else:
        typer.echo(link)
