"""What each side fights for, and why the battle is decided, for the board and the panels."""

from bot.locales.markup import Text
from bot.locales.words import Words
from bot.table.terms import Stage
from bot.table.view import BattleView
from rules.announcements import note
from rules.objectives import telling


def objectives(battle: BattleView, words: Words) -> list[Text]:
    """Once there is a result, only what brought it about."""
    outcome, state = battle.outcome, battle.state
    names = {unit.id: unit.name for unit in battle.units}
    if outcome:
        notes = list(telling.why(outcome, names))
    elif battle.stage is Stage.ENDED:
        notes = []
    else:
        notes = battle.game.aims(state, names)
    if state.briefing and not battle.revision:  # as it is opened. The start reads it to the table
        notes.insert(0, note("briefing", text=state.briefing))
    return [words.tell(f"note-{note.what}", note.facts) for note in notes]
