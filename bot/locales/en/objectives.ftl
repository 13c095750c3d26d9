## What a side fights for

objective-who = { $form ->
    [many] { $count } of { $named }
    [some] { $count } of { $names }
   *[all] { $names }
}
objective-by = { $turn ->
    [0] {""}
   *[other] {" "}by the end of turn { $turn }
}
note-objective-escape = 🎯 **{ $side }**: get { objective-who } away{ objective-by }.
note-objective-survive = 🎯 **{ $side }**: keep { objective-who } in the fight to the end of turn { $turn }.
note-objective-destroy = 🎯 **{ $side }**: put { objective-who } out of action{ objective-by }.
note-objective-capture = 🎯 **{ $side }**: capture { objective-who }{ objective-by }.
note-objective-dropped = 🎯 **{ $side }** no longer has an objective.

refusal-objective-needs-turn = To survive needs a `turn`: the last one that they have to get through.
refusal-objective-turn-over = Turn { $turn } is over: this is turn { $now }.
refusal-objective-needs-own = **{ $name }** is not on the side of { $side }. To escape or survive is for a side's own units.
refusal-objective-needs-enemy = **{ $name }** is on the side of { $side }. Only an enemy can be destroyed or captured.
refusal-objective-no-own = { $side } has no unit in the fight for that objective.
refusal-objective-no-enemy = { $side } has no enemy on the field for that objective. Add one first.
refusal-objective-at-least = `at_least` is { $asked }, but it must be from 1 to { $named }, which is how many the objective names.
refusal-objective-not-for-vehicles = Vehicles can be told to survive or to destroy. For an escape, give a chase its lead with `/vehicle scene`.
