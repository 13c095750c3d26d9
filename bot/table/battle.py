"""A battle, whole. Nothing is shown of it but through `seen_by`, and it holds no draft."""

from dataclasses import dataclass, field
from typing import cast

from bot.table.base import BattleBase, S_co
from bot.table.game import C, E, Game, Orders, S, V
from bot.table.record import Record
from bot.table.terms import Stage
from bot.table.view import BattleView, RecordView, UndoneView
from rules.announcements import Note
from rules.viewer import REFEREE, Account, AccountView, Viewer


@dataclass(kw_only=True)
class Battle(BattleBase[S_co]):
    seed: bytes = field(repr=False)

    def of(self, game: type[Game[S, V, Orders, C, E]]) -> "Battle[S]":
        """This battle, for a command that belongs to one game."""
        self.require_game(game)
        return cast(Battle[S], self)

    def viewer(self, user: int) -> Viewer:
        if user in self.seating.gms:
            return REFEREE
        crewed = (unit for unit in self.units if user in self.crew(unit.id).values())
        return Viewer(frozenset(unit.side for unit in crewed))

    def seen_by(self, viewer: Viewer | int) -> BattleView:
        """For a viewer, or for a user by their id."""
        shared = {name: value for name, value in vars(self).items() if name != "seed"}
        shared["state"] = self.game.view(self.state, self._as(viewer))
        return BattleView(**shared)

    def record_seen_by(self, record: Record, viewer: Viewer | int) -> RecordView:
        game, viewer = self.game, self._as(viewer)
        account = game.view_account(Account(record.announced, record.events, record.labels), viewer)
        undoes = None
        if undone := record.undoes:
            taken_back = game.view_account(Account(undone.announced, (), record.labels), viewer)
            notes = [*undone.notes, *notes_of(taken_back)]
            undoes = UndoneView(undone.revision, undone.kind, undone.turn, notes, undone.whole_turn)
        return RecordView(
            revision=record.revision,
            kind=record.kind,
            actor=record.actor,
            at=record.at,
            turn=record.turn,
            whole_turn=record.whole_turn,
            labels=account.labels,
            notes=[*record.notes, *notes_of(account)],
            events=account.events,
            undone=record.undone,
            undoes=undoes,
        )

    def _as(self, viewer: Viewer | int) -> Viewer:
        if self.stage is Stage.ENDED:
            return REFEREE  # nothing is hidden any more
        return viewer if isinstance(viewer, Viewer) else self.viewer(viewer)


def notes_of(account: AccountView[object]) -> list[Note]:
    names = {id: label.name for id, label in account.labels.items()}
    return [note for announcement in account.announced for note in announcement.notes(names)]
