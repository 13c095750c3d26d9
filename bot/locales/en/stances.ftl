command-ship-stance = Tell the autopilot, in secret, how to fly a ship
    .ship = Which ship. Give nothing else to see its stance
    .stance = What it wants
    .target = Whom it hunts or escorts
    .breaks_at = Share of its structure at which it flees or surrenders: 0.5 is half, 0 is never
choice-stance =
    .fight = Fight for its side's objective
    .hunt = Hunt a ship
    .escort = Escort a ship
    .flee = Flee
    .passive = Passive until fired on

note-stance-fight = 🤫 **{ $name }** fights for its side's objective.
note-stance-hunt = 🤫 **{ $name }** hunts **{ $target }**.
note-stance-escort = 🤫 **{ $name }** escorts **{ $target }**.
note-stance-flee = 🤫 **{ $name }** flees, firing as it goes.
note-stance-passive = 🤫 **{ $name }** holds and only defends itself, until it is fired on.
note-stance-breaks = At { $percent }% of its structure it flees, or surrenders if it cannot move.
note-surrendered = 🏳️ **{ $name }** cannot get away, and surrenders.
board-stances = Stances (only GMs see this)

refusal-stance-needs-target = To hunt or to escort, a ship needs a target.
refusal-stance-takes-no-target = Only a ship that hunts or escorts takes a target.
refusal-cannot-hunt = { $name } can only hunt an enemy, and { $target } is on its own side.
refusal-cannot-escort = { $name } can only escort another ship of its own side, and { $target } is not one.
refusal-bad-breaking-point = `breaks_at` is a share of the ship's structure, from 0 to 1: 0.5 is half, and 0 is never.
