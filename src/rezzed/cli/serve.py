"""`rezzed serve`"""

import re
from typing import Annotated

import typer

from rezzed.cli.output import refuse
from rezzed.cli.storage import DatabaseUrl, opened
from rezzed.server import garbage

PublicUrl = Annotated[
    str | None,
    typer.Option(envvar="REZZED_URL", help="Where people find the site, if behind a proxy."),
]


def origin(url: str) -> str:
    """As a browser would send it."""
    found = re.fullmatch(r"(https?)://([^\s/?#@]+)/?", url.lower())
    if found is None:
        refuse("--url must be like https://rezzed.example, with no path.")
    return f"{found[1]}://{found[2].removesuffix(':443' if found[1] == 'https' else ':80')}"


def _host_and_port(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not (port.isascii() and port.isdigit() and len(port) <= 5 and int(port) <= 65535):
        refuse("--metrics must be a port, or a host and a port, such as 10.0.0.5:9142.")
    return host.strip("[]") or "127.0.0.1", int(port)


def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 1042,
    database_url: DatabaseUrl = None,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="REZZED_REDIS",
            metavar="URL",
            help="Redis or Valkey, to be one of several nodes.",
        ),
    ] = None,
    metrics: Annotated[
        str | None,
        typer.Option(
            envvar="REZZED_METRICS", metavar="[HOST:]PORT", help="Serve Prometheus metrics there."
        ),
    ] = None,
    url: PublicUrl = None,
    smtp: Annotated[
        str | None,
        typer.Option(
            envvar="REZZED_SMTP", help="smtp://user:password@host:port, for password resets."
        ),
    ] = None,
    mail_from: Annotated[
        str | None, typer.Option(envvar="REZZED_MAIL_FROM", help="The sender of that mail.")
    ] = None,
    issues: Annotated[
        str | None,
        typer.Option(envvar="REZZED_ISSUES", help="A GitHub owner/name, for error reports."),
    ] = None,
) -> None:
    """Serve the site."""
    # Imported here, so that the other commands don't wait for the web framework to load.
    with garbage.loading():
        from rezzed.server import hosting
        from rezzed.server.accounts.mail import Mailer
        from rezzed.server.site import Site
        from rezzed.store import syncs, users

    public, mailer = origin(url) if url else None, None
    if issues and not re.fullmatch(r"[\w.-]+/[\w.-]+", issues, re.ASCII):
        refuse("--issues must be a GitHub repository, as owner/name.")
    if smtp:
        if not mail_from:
            refuse("--smtp needs --mail-from.")
        try:
            mailer = Mailer(smtp, mail_from)
        except ValueError as error:
            refuse(f"Mail isn’t set up right. {error}")
    metrics_at = _host_and_port(metrics) if metrics else None
    if redis:
        from rezzed.server.nodes import link

        try:
            link.check(redis)
        except link.Unreachable as error:
            refuse(f"Can’t use Redis: {error}.")
    with opened(database_url) as database:
        try:
            listener = hosting.listen(host, port)
        except (OSError, UnicodeError) as error:
            refuse(f"Can’t listen on {host}, port {port}: {getattr(error, 'strerror', error)}.")
        address = hosting.address(listener)
        site = Site(database, public or address, mailer, redis)
        site.rooms.filing.repository = issues or None
        if metrics_at:
            try:
                typer.echo(f"Metrics are on port {site.metrics.serve(*metrics_at)}", err=True)
            except (OSError, UnicodeError) as error:
                refuse(f"Can’t serve metrics on {metrics}: {getattr(error, 'strerror', error)}.")
        typer.echo(f"Rezzed is at {address}")
        typer.echo(f"Its data is in {database.name}", err=True)
        if not database.run(users.admins):
            typer.echo("It has no admin. To make one: rezzed user add NAME --admin", err=True)
        synced = database.look(syncs.latest)
        state = (
            f"Cards were last synced on {synced.at:%Y-%m-%d}. For the latest"
            if synced
            else ("A card sync is available. For official text, art, rulings and all other cards")
        )
        typer.echo(f"{state}: rezzed cards sync", err=True)
        hosting.run(site, listener)
