## Guarding

option-guard = Guard { $target }
    .about = Goes for the largest squadron that attacks it, each turn
mission-guard = guard { $target }
story-mission-guard = { $squadron } guards { $target }.

## Aiming

note-rule-aiming = { $value ->
    [true] 🎯 Aiming at a system: **on**.
   *[false] 🎯 Aiming at a system: **off**.
}
refusal-aiming-off = Aiming is off in this battle, so nothing can be aimed at a system.
chance-with-criticals = mean damage { $damage } with criticals
chance-system =
    .shield = { $chance } to drop its shield
    .armour = { $chance } to strip armour for good
    .generator = { $chance } to cut its power
    .lasers = { $chance } to knock out a laser
    .tubes = { $chance } to knock out a tube
    .bays = { $chance } to knock out a bay
aim-effect =
    .none = Each system takes one critical in six
    .shield = Half of the criticals drop its shield, or else strip armour for good
    .generator = Half of the criticals cut its power, which slows it
    .lasers = Half of the criticals knock out a laser
    .tubes = Half of the criticals knock out a tube, and no 6 is an explosion
    .bays = A third of the criticals knock out a bay

## Closing

chance-blast = ⚠️ its blast could cripple you

## The fighter's sheet

class-fighter = Fighter
fighter-sheet =
    Size **0.3** · Power **1** · Crew 1 or 2 · No armour or shield
    Manoeuvre **{ $manoeuvre }** against other fighters. It reaches any range from a ship with no roll
    Missiles **{ $missiles }**, reloaded when it lands
    Lasers **1**
    One laser hit shoots it down, and missiles cannot be fired at it
    A bay holds { $per_bay }, and launches one a turn
