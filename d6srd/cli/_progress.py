"""Shows how a build is going, on stderr."""

import time
from collections.abc import Callable

import click

from d6srd.errors import Problem, as_warning


def timed_progress() -> Callable[[str], None]:
    start = time.monotonic()
    return lambda step: click.echo(f"{click.style(f'{time.monotonic() - start:5.1f} s', dim=True)}  {step}", err=True)


def show_warnings(warnings: list[Problem]) -> None:
    for warning in dict.fromkeys(warnings):
        click.echo(as_warning(warning), err=True)
