"""The GM's folder. Each campaign in it is one file, named after it, and nothing here overwrites or erases one."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

from steelmud_kit.campaign.campaigns import Campaign
from steelmud_kit.campaign.store import Store
from steelmud_kit.entries import choices, file_path, given_name, quoted
from steelmud_kit.errors import SteelMudError, StoreError
lazy from steelmud_kit.campaign.porting import Export

ENDING = ".sqlite"
CAMPAIGN_FILE = f"campaign{ENDING}"  # the one that a new folder starts with
CAMPAIGN_VARIABLE = "STEELMUD_CAMPAIGN"  # names the folder, or the one file, that panels open when they are given none
POINTER = ".current-campaign"
BIN = "deleted campaigns"
LONGEST = 60  # letters in a name
# What Windows forbids is forbidden everywhere, so that a folder can be carried to any machine.
UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def default_place() -> Path:
    return file_path(os.environ.get(CAMPAIGN_VARIABLE, "."))


def default_file() -> Path:
    place = default_place()
    return Folder(place).file() if place.is_dir() else place


def _names(folder: Path) -> list[str]:
    return sorted((file.stem for file in folder.glob(f"[!.]*{ENDING}") if file.is_file()), key=str.casefold)


def _same(first: str, second: str) -> bool:
    return normalize("NFC", first).casefold() == normalize("NFC", second).casefold()


def _file(folder: Path, name: str, what: str) -> Path:
    names = _names(folder)
    return folder / f"{name if name in names else choices(what, names)[name]}{ENDING}"


def _free(folder: Path, name: str) -> Path:
    """A file of that name or, if that is taken, of that name with a number."""
    taken = _names(folder)
    tries = (name if number == 1 else f"{name} {number}" for number in count(1))
    return folder / f"{next(one for one in tries if not any(_same(one, other) for other in taken))}{ENDING}"


def _move(source: Path, target: Path) -> None:
    if not (target.exists() and target.samefile(source)):  # as it is when only the case changes, on some disks
        target.touch(exist_ok=False)
    try:
        source.replace(target)
    except OSError:
        if not target.stat().st_size:
            target.unlink()
        raise
    with suppress(FileNotFoundError):  # a damaged file's journal may be what mends it
        Path(f"{source}-journal").rename(f"{target}-journal")


class Folder:
    """With no path, it is the folder that `steelmud` was started on, or else the working folder."""

    def __init__(self, path: str | PathLike[str] | None = None) -> None:
        place = default_place() if path is None else file_path(path)
        self.path = place.parent if path is None and not place.is_dir() else place

    def __repr__(self) -> str:
        return f"<Folder of campaigns: {', '.join(self.campaigns) or 'none yet'}>"

    @property
    def campaigns(self) -> list[str]:
        return _names(self.path)

    @property
    def deleted(self) -> list[str]:
        return _names(self.path / BIN)

    @property
    def current(self) -> str:
        """The campaign that the screen, and any panel that is given none, opens on."""
        names, chosen, first = self.campaigns, "", CAMPAIGN_FILE.removesuffix(ENDING)
        with suppress(OSError):
            chosen = (self.path / POINTER).read_text(encoding="utf-8", errors="replace")
        return next((one for one in (chosen, first, *names) if one in names), first)

    def file(self, name: str | None = None) -> Path:
        """Of a campaign that is there, or of the current one."""
        return self.path / f"{self.current}{ENDING}" if name is None else _file(self.path, name, "campaign")

    def open(self, name: str | None = None) -> Campaign:
        """Open one, or the current one. This does not switch to it."""
        return Campaign.open(self.file(name))

    def switch(self, name: str) -> str:
        """Make a campaign the current one, if it opens. Like the calls below, this returns its name."""
        with closing(Store(file := self.file(name))) as store:
            store.check()
        return self._point_at(file.stem)

    def create(self, name: str) -> str:
        return self._add(self._unused(name), lambda file: Store(file).close())

    def copy(self, name: str, new_name: str | None = None) -> str:
        """A second campaign with the same history."""
        with closing(Store(file := self.file(name))) as store:
            target = _free(self.path, f"{file.stem} copy") if new_name is None else self._unused(new_name)
            return self._add(target, store.copy_to)

    def rename(self, name: str, new_name: str) -> str:
        file = self.file(name)
        target, was_current = self._unused(new_name, but=file.stem), self.current == file.stem
        self._shift(file, target)
        return self._point_at(target.stem) if was_current else target.stem

    def delete(self, name: str) -> str:
        """Move a campaign to the folder of deleted ones. Returns its name there."""
        file = self.file(name)
        return self._shift(file, _free(self.path / BIN, file.stem))

    def bring_back(self, name: str) -> str:
        file = _file(self.path / BIN, name, "deleted campaign")
        return self._shift(file, _free(self.path, file.stem))

    def import_json(self, source: str | PathLike[str] | bytes, name: str | None = None, *, called: str = "") -> str:
        """Make a new campaign of an export. With no name given, it takes its own, numbered if that is in use.

        `called` is what a message calls a file that is given as bytes.
        """
        target = None if name is None else self._unused(name)
        given = source if isinstance(source, bytes) else file_path(source)
        export = Export.read(given, given.name if isinstance(given, Path) else called or "The file")
        own = " ".join(UNFIT.sub(" ", export.name.encode(errors="replace").decode()[:LONGEST]).split()).strip(". ")
        return self._add(target or _free(self.path, own if own and not UNFIT.search(own) else "Imported"), export.write)

    def _unused(self, typed: str, but: str = "") -> Path:
        name = given_name(typed, "A campaign")
        if len(name) > LONGEST:
            raise SteelMudError(f"The name {quoted(name)} is longer than {LONGEST} letters.")
        if UNFIT.search(name):
            raise SteelMudError(
                f"A campaign's name is also its file's, and no file can be called {quoted(name)}. "
                'Leave out < > : " / \\ | ? * and any full stop at either end.'
            )
        if any(_same(name, one) for one in self.campaigns if one != but):
            raise SteelMudError(f"There is already a campaign called {quoted(name)}.")
        return self.path / f"{name}{ENDING}"

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise StoreError(f"The campaigns in “{self.path.name}” were not changed: {error.strerror}.") from error
        except UnicodeEncodeError as error:
            raise StoreError("This machine cannot put that name on a file. Give one in plain letters.") from error

    def _add(self, target: Path, make: Callable[[Path], None]) -> str:
        """The file is made out of sight, so a campaign is in the folder whole or not at all."""
        with self._changing(), TemporaryDirectory(dir=self.path, prefix=".") as scratch:
            make(draft := Path(scratch, target.name))
            _move(draft, target)
        return target.stem

    def _shift(self, file: Path, target: Path) -> str:
        with suppress(StoreError), closing(Store(file)) as store, store.transaction():
            pass  # which waits for any change that is being written. A file that will not open is moved as it is.
        with self._changing():
            target.parent.mkdir(exist_ok=True)
            _move(file, target)
        return target.stem

    def _point_at(self, name: str) -> str:
        with self._changing(), TemporaryDirectory(dir=self.path, prefix=".") as scratch:
            (draft := Path(scratch, POINTER)).write_text(name, encoding="utf-8")
            draft.replace(self.path / POINTER)
        return name
