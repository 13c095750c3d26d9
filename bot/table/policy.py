"""Who may do what to a battle."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.table.base import BattleBase
from bot.table.terms import Stage
from rules.refusal import Refusal


class Right(Enum):
    SEE = auto()
    EDIT = auto()
    START = auto()
    RESOLVE = auto()
    UNDO = auto()
    END = auto()
    MOVE = auto()
    SAVE = auto()
    ODDS = auto()
    CHANGE_GM = auto()
    LEAVE = auto()


@dataclass(frozen=True, slots=True)
class Requester:
    id: int
    name: str
    manages_channel: bool = False
    manages_server: bool = False

    @property
    def can_rescue(self) -> bool:
        """A battle whose GM has gone."""
        return self.manages_channel or self.manages_server


def allows(battle: BattleBase, who: Requester, right: Right) -> bool:
    is_gm = who.id in battle.seating.gms
    match right:
        case Right.SEE:  # until it starts, what is in it is its GMs' secret
            return is_gm or battle.stage is not Stage.SETUP
        case Right.END | Right.MOVE:
            return is_gm or who.manages_server
        case Right.CHANGE_GM:
            return is_gm or who.can_rescue
        case Right.LEAVE:
            return battle.stage is Stage.PLAYING and battle.is_seated(who.id)
        case _:
            return is_gm


def require(battle: BattleBase, who: Requester, right: Right) -> None:
    if allows(battle, who, right):
        return
    gms = [str(gm) for gm in battle.seating.gms]
    match right:
        case Right.SEE:
            raise Refusal("being-set-up", gm_user=gms[0])
        case Right.CHANGE_GM:
            raise Refusal("needs-manage-channels", gm_users=gms)
        case Right.LEAVE:
            battle.require_playing()
            raise Refusal("not-seated")
        case _:
            raise Refusal("not-gm", gm_users=gms)
