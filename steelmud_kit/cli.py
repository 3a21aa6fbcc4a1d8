"""The `steelmud` command."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from steelmud_kit.errors import SteelMudError
lazy from steelmud_kit import statblocks
lazy from steelmud_kit.campaign import Folder
lazy from steelmud_kit.display import exports
lazy from steelmud_kit.server import launch
lazy from steelmud_kit.server.folder import stock
lazy from steelmud_kit.statblocks import listing

HOME_FOLDER = "~/SteelAndMud"
FORMATS = ("markdown", "html", "csv", "json")


class Commands(click.Group):
    """With no command named, `screen` is meant. Bad input ends in a sentence, not a traceback."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and (args[0] in self.commands or args[0] in {"-h", "--help", "--version"})
        return super().parse_args(ctx, args if named else ["screen", *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SteelMudError as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[COMMAND] [ARGS]...",
)
@click.version_option(package_name="steelmud-kit")
def main() -> None:
    """A game master's toolkit for Steel & Mud.

    `steelmud [FOLDER]` opens the GM screen. The folder holds your notebooks and your campaigns, and is
    ~/SteelAndMud unless you name another.
    """


def _served(command: Callable[..., None]) -> click.Command:
    for option in (
        click.option("--new", is_flag=True, help="Create the campaign that --campaign names."),
        click.option("--campaign", metavar="NAME", help="The campaign to switch to. It stays the current one."),
        click.option("--browser/--no-browser", default=True, help="Whether to open a browser."),
        click.option("--port", default=8888, type=click.IntRange(0, 65535), help="The port to try first."),
        click.argument("folder", default=HOME_FOLDER, type=click.Path(file_okay=False, path_type=Path)),
    ):
        command = option(command)
    return main.command()(command)


def _serve(page: str, folder: Path, port: int, browser: bool, campaign: str | None, new: bool) -> None:
    def announce(address: str) -> None:
        click.echo(f"Your campaign is {file}\nSteel & Mud is open at {address}\nPress Ctrl+C here to close it.")

    folder = folder.expanduser().resolve()
    if new and campaign is None:
        raise click.UsageError("Name the new campaign with --campaign NAME.")
    file = stock(folder, Folder(folder).create(campaign or "") if new else campaign)
    launch.serve(folder, getattr(launch, page), port, browser, announce)


@_served
def screen(**options: Any) -> None:
    """Open the GM screen: every panel, with no code showing."""
    _serve("SCREEN", **options)


@_served
def lab(**options: Any) -> None:
    """Open the notebooks in JupyterLab."""
    _serve("NOTEBOOKS", **options)


_in_folder = click.option(
    "--folder", default=HOME_FOLDER, show_default=True, type=click.Path(file_okay=False), help="The GM's folder."
)


@main.command()
@_in_folder
def campaigns(folder: str) -> None:
    """List the campaigns in the GM's folder."""
    held = Folder(folder)
    for name in held.campaigns:
        click.echo(f"{name} (current)" if name == held.current else name)
    for name in held.deleted:
        click.echo(f"{name} (deleted)")


@main.command()
@click.argument("file", default="-", type=click.Path(allow_dash=True))
@_in_folder
@click.option("--campaign", metavar="NAME", help="The campaign to export, if not the current one.")
@click.option("--history/--no-history", default=True, help="Whether to include every earlier state.")
def export(file: str, folder: str, campaign: str | None, history: bool) -> None:
    """Write a campaign as JSON to a new FILE, or to standard output."""
    held = Folder(folder)
    if not held.campaigns:
        raise SteelMudError(f"There is no campaign in “{held.path}”. Name your folder with --folder.")
    with held.open(campaign) as opened:
        if file == "-":
            click.echo(opened.to_json(history=history).encode(), nl=False)
        else:
            click.echo(f"“{opened.name}” is in {opened.export(file, history=history)}")


@main.command("import")
@click.argument("file", type=click.Path())
@_in_folder
@click.option("--campaign", metavar="NAME", help="A name for it, in place of the one in the file.")
def import_(file: str, folder: str, campaign: str | None) -> None:
    """Make a new campaign of the export in FILE. Nothing is overwritten."""
    name = Folder(folder).import_json(file, campaign)
    click.echo(f"“{name}” is now in your folder. Open it on the Campaign tab, or with --campaign.")


@main.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="markdown",
    show_default=True,
)
@click.option("--sort", metavar="COLUMN", help="Order by name, kind, challenge, hp, ac, dr, morale or problems.")
@click.option("--reverse", is_flag=True, help="Put the highest, or the last, first.")
def convert(files: tuple[Path, ...], form: str, sort: str | None, reverse: bool) -> None:
    """Convert the 5e stat blocks in FILES, or - for standard input.

    Cards go to standard output and problems to standard error. The exit status is 1 if any file or block
    gave no card. Markdown is for the Homebrewery, HTML is for printing, and JSON can be read back.
    """
    column = listing.COLUMNS[sort or "place"]
    cards, failed = [], False
    for file in files:
        try:
            blocks = statblocks.read_statblocks(sys.stdin.buffer.read() if str(file) == "-" else file)
        except SteelMudError as error:
            blocks, failed = [], True
            click.echo(error, err=True)
        for block in blocks:
            for problem in block.problems:
                click.echo(f"{file.name}: {block.name}: {problem}", err=True)
            try:
                cards.append(listing.converted(block))
            except SteelMudError as error:
                failed = True
                click.echo(f"{file.name}: {error}", err=True)
    if sort or reverse:
        cards = listing.in_order(cards, column, reverse)
    if cards:
        click.echo(exports.export(cards, form).encode(errors="replace"), nl=False)
    sys.exit(failed)
