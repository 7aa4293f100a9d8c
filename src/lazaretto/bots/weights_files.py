"""Which file holds a game's weights. It needs no NumPy, so a wrong setting can be refused at the start."""

import logging
import os
from functools import cache
from pathlib import Path

from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.texts import text
from lazaretto.games import GAMES

SHIPPED = Path(__file__).with_name("weights")
VARIABLE = "LAZARETTO_WEIGHTS"


def own_folder() -> Path | None:
    """The folder that LAZARETTO_WEIGHTS names, which must hold some game's weights."""
    named = os.environ.get(VARIABLE, "").strip()
    if not named:
        return None
    folder = Path(named).expanduser().absolute()
    if not folder.is_dir():
        raise InvalidInput(VARIABLE, "weights-no-folder", folder=str(folder))
    if not any((folder / f"{game}.npz").is_file() for game in GAMES):
        names = ", ".join(f"{game}.npz" for game in GAMES)
        raise InvalidInput(VARIABLE, "weights-none", folder=str(folder), files=names)
    return folder


def weights_file(game: str) -> Path:
    """The user's own weights, or ours for a game that they have not trained."""
    folder, name = own_folder(), f"{game}.npz"
    if folder and (folder / name).is_file():
        return folder / name
    if folder:
        _tell_of_ours(folder, name)
    return SHIPPED / name


@cache
def _tell_of_ours(folder: Path, name: str) -> None:
    logging.getLogger("lazaretto").warning(text("weights-shipped", folder=str(folder), file=name))
