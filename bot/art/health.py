"""Tell the operator what state the deck is in."""

from pathlib import Path

from bot.art.commons import is_png
from bot.art.installer import deck_folder, downloads_folder
from bot.art.mantia import FILE_NAMES
from bot.runtime.errors import UserError
from rendering.hanafuda.deck import CARDS, Deck, master_path


def check_deck(data_dir: Path) -> str:
    """Say in one line which deck is in use. Raise UserError if the installed one is damaged."""
    folder = deck_folder(data_dir)
    unreadable = [card for card in CARDS if not is_png(master_path(folder, card))]
    if not unreadable:
        return f"Louie Mantia's hanafuda are installed in {folder}."
    if any(folder.glob("*.png")):
        raise UserError(
            f"The hanafuda in {folder} are damaged: {len(unreadable)} of {len(CARDS)} cannot be read, "
            f"such as {master_path(folder, unreadable[0]).name}. Run `cardnight art` to repair them."
        )
    return f"The built-in hanafuda are in use. `cardnight art` installs Louie Mantia's{_progress(data_dir)}."


def deck_in_use(data_dir: Path) -> str:
    """Name the deck, without reading it."""
    if Deck.installed(deck_folder(data_dir)):
        return "Louie Mantia's"
    return f"built-in, until Louie Mantia's is installed{_progress(data_dir)}"


def _progress(data_dir: Path) -> str:
    stems = {path.stem for path in downloads_folder(data_dir).glob("*")}
    kept = sum(Path(name).stem in stems for name in FILE_NAMES.values())
    return f" ({kept} of {len(CARDS)} are downloaded)" if kept else ""
