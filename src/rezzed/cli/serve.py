"""`rezzed serve`"""

from typing import Annotated

import typer

from rezzed.cli.output import refuse


def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 1042,
) -> None:
    """Serve the site."""
    # Imported here, so that the other commands don't wait for the web framework to load.
    from rezzed.server import hosting

    try:
        listener = hosting.listen(host, port)
    except (OSError, UnicodeError) as error:
        refuse(f"Can’t listen on {host}, port {port}: {getattr(error, 'strerror', error)}.")
    typer.echo(f"Rezzed is at {hosting.address(listener)}")
    hosting.run(listener)
