"""The errors that bad input raises. Each message is a sentence that a GM can act on."""


class SteelMudError(Exception):
    """The base of every error that bad input raises."""


class IllegalActionError(SteelMudError):
    """The rules do not allow this action now. Nothing was changed."""


class StoreError(SteelMudError):
    """The campaign file could not be read or written. It is as it was."""


class StaleError(StoreError):
    """Another page changed the same thing first, so this change was not saved."""
