"""How commands answer: one JSON value for scripts, and exit 2 for bad input."""

import sys
from typing import Annotated, NoReturn

import typer
from msgspec import json

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value, for scripts.")]


def print_json(value: object) -> None:
    sys.stdout.buffer.write(json.encode(value) + b"\n")


def refuse(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(2)
