"""The d6srd command. Each subcommand is a module here, imported only when it is called."""

import atexit
import gc
import os
import pkgutil
from importlib import import_module
from typing import Any

import click

from d6srd.errors import D6srdError

UNUSABLE_INPUT = 2
_BETWEEN_COLLECTIONS = 200_000  # new objects; most are kept, so Python's usual 700 wastes a fifth of the time


def _start_quickly() -> None:
    """Most commands spend much of their time starting and stopping, so spare them what they don't need."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's threads cost more than such small arrays can repay
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would search every installed package for them
    gc.set_threshold(_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        _start_quickly()
        try:
            return super().invoke(ctx)
        except D6srdError as error:
            click.echo(error, err=True)
        except UnicodeEncodeError:
            click.echo("a file's name or an argument has letters that this locale lacks; set PYTHONUTF8=1", err=True)
        except MemoryError:
            click.echo("there is not enough memory for this; allow it more, or make the input smaller", err=True)
        except BrokenPipeError:
            raise  # click ends quietly when the reader has left
        except OSError as error:
            click.echo(f"{error.filename}: {error.strerror}" if error.filename else error, err=True)
        raise SystemExit(UNUSABLE_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="d6srd")
def main() -> None:
    """Rules, odds, characters and sheets for d6Lite and Project Green, and an SRD builder for any game."""
