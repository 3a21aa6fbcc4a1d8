"""What every sheet for printing can do."""

from abc import ABC, abstractmethod
from os import PathLike
from pathlib import Path

from steelmud_kit.display.pages import stylesheet
from steelmud_kit.entries import file_path
from steelmud_kit.errors import SteelMudError


class Printable(ABC):
    """Shows itself in a notebook."""

    @property
    @abstractmethod
    def html(self) -> str:
        """A whole page to open in a browser and print."""

    @abstractmethod
    def _paper(self) -> str: ...

    def save(self, path: str | PathLike[str]) -> Path:
        """Write `html` to a file."""
        file = file_path(path)
        try:
            file.write_text(self.html, encoding="utf-8")
        except OSError as error:
            raise SteelMudError(f"“{file}” cannot be written: {error.strerror}.") from None
        return file

    def _repr_html_(self) -> str:
        return f'{stylesheet()}<div class="sm sm-output tex2jax_ignore mathjax_ignore">{self._paper()}</div>'
