"""A fight at the table: one order at a time, with real dice if wanted, and every step kept for Undo."""

from steelmud_kit.tracker.options import Option
from steelmud_kit.tracker.replays import replay
from steelmud_kit.tracker.table_dice import Prompt
from steelmud_kit.tracker.trackers import Tracker, fight

__all__ = ["Option", "Prompt", "Tracker", "fight", "replay"]
