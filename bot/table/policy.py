"""Who may do what to a battle."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.table.base import BattleBase
from bot.table.terms import Stage, TableKind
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
    HANGAR = auto()  # bring in a hangar ship or its crew, or keep a ship from an open battle
    CONFIGURE = auto()


# Where there is no GM. None of these shows what the other side hides.
_OPENERS_RIGHTS = {
    TableKind.SOLO: {Right.START, Right.RESOLVE, Right.UNDO, Right.CONFIGURE},
}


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
    in_charge = who.id in battle.in_charge
    match right:
        case Right.SEE:  # until it starts, what is in it is its GMs' secret
            return in_charge or battle.stage is not Stage.SETUP
        case Right.END | Right.MOVE:
            return in_charge or who.manages_server
        case Right.CHANGE_GM:
            return battle.refereed and (in_charge or who.can_rescue)
        case Right.LEAVE:
            return battle.stage is Stage.PLAYING and battle.is_seated(who.id)
        case Right.SAVE if battle.stage is Stage.ENDED:  # nothing is hidden any more
            return in_charge
        case _:
            return in_charge and (battle.refereed or right in _OPENERS_RIGHTS[battle.seating.kind])


def require(battle: BattleBase, who: Requester, right: Right) -> None:
    if allows(battle, who, right):
        return
    in_charge = [str(user) for user in battle.in_charge]
    match right:
        case Right.SEE:
            raise Refusal("being-set-up", gm_user=in_charge[0])
        case Right.LEAVE:
            battle.require_playing()
            raise Refusal("not-seated")
        case _ if not battle.refereed and who.id in battle.in_charge:
            raise Refusal("needs-a-gm")
        case _ if not battle.refereed:
            raise Refusal("not-your-battle", opener_user=in_charge[0])
        case Right.CHANGE_GM:
            raise Refusal("needs-manage-channels", gm_users=in_charge)
        case _:
            raise Refusal("not-gm", gm_users=in_charge)
