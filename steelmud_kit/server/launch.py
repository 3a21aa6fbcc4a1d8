"""Starts JupyterLab for one person on this machine: on loopback, behind a token, and with no calls out."""

import os
import secrets
import sys
import warnings
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

lazy from jupyterlab.labapp import LabApp

from steelmud_kit.campaign import CAMPAIGN_VARIABLE

SCREEN = "/voila/render/screen.ipynb"
NOTEBOOKS = "/lab/tree/converter.ipynb"
LARGEST_MESSAGE = 100_000_000  # so that a paste over the limit arrives, and is refused with a sentence
IDLE_SECONDS = 1800  # after which the kernel of a closed page is cleared away


def serve(folder: Path, page: str, port: int, browser: bool, announce: Callable[[str], None]) -> None:
    """Serve a stocked folder until interrupted. `announce` is given the address, with its token."""
    data = Path(str(files(__package__).joinpath("jupyter")))
    os.environ[CAMPAIGN_VARIABLE] = str(folder)
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(data), os.environ.get("JUPYTER_PATH")]))
    token = secrets.token_hex(24)
    # Given as arguments, these outrank whatever the user's own Jupyter is set to do.
    settings = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": port,
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,
        "ServerApp.allow_remote_access": False,
        "ServerApp.tornado_settings": {"websocket_max_message_size": LARGEST_MESSAGE},
        "ServerApp.answer_yes": True,
        "ServerApp.log_level": "ERROR",
        "ServerApp.open_browser": browser,
        "IdentityProvider.token": token,
        "MappingKernelManager.cull_idle_timeout": IDLE_SECONDS,
        "KernelManager.transport_encryption": "auto",
        "LanguageServerManager.autodetect": False,
        "LabApp.log_level": "ERROR",
        "LabApp.default_url": page,
        "LabApp.open_browser": browser,
        "LabApp.app_settings_dir": data / "settings",
        "LabApp.extension_manager": "readonly",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "VoilaConfiguration.template": "steelmud",
        "VoilaConfiguration.extension_denylist": ["jupyterlab-plotly"],  # the panels bring their own plotly.js
    }
    # jsonschema would spend most of a second on this optional parser of IRIs, and does without it.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    warnings.showwarning = lambda *_, **__: None  # Jupyter's own deprecations are nothing that a GM can mend
    arguments = [f"--{name}={value}" for name, value in settings.items()]
    server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    server.io_loop.add_callback(lambda: announce(f"{server.connection_url.rstrip('/')}{page}?token={token}"))
    server.start()
