## What a side fights for

objective-who = { $form ->
    [many] { $count } de { $named }
    [some] { $count } de entre { $names }
   *[all] { $names }
}
objective-by = { $turn ->
    [0] {""}
   *[other] {" "}antes de que acabe el turno { $turn }
}
note-objective-escape = 🎯 **{ $side }**: poner a salvo a { objective-who }{ objective-by }.
note-objective-survive = 🎯 **{ $side }**: mantener en combate a { objective-who } hasta el final del turno { $turn }.
note-objective-destroy = 🎯 **{ $side }**: dejar fuera de combate a { objective-who }{ objective-by }.
note-objective-capture = 🎯 **{ $side }**: capturar a { objective-who }{ objective-by }.
note-objective-dropped = 🎯 **{ $side }** ya no tiene objetivo.

refusal-objective-needs-turn = Para resistir hace falta un turno: el último que tienen que aguantar.
refusal-objective-turn-over = El turno { $turn } ya ha pasado: estamos en el { $now }.
refusal-objective-needs-own = **{ $name }** no es del bando { $side }. Escapar o resistir es cosa de las unidades propias.
refusal-objective-needs-enemy = **{ $name }** es del bando { $side }. Solo se puede destruir o capturar a un enemigo.
refusal-objective-no-own = El bando { $side } no tiene ninguna unidad en combate para ese objetivo.
refusal-objective-no-enemy = El bando { $side } no tiene ningún enemigo en el campo para ese objetivo. Añade uno antes.
refusal-objective-at-least = El mínimo pedido es { $asked }, pero debe ir de 1 a { $named }, que son las unidades que nombra el objetivo.
refusal-objective-not-for-vehicles = Un vehículo puede tener por objetivo resistir o destruir. Para una huida, da a la persecución su ventaja con `/vehículo escena`.
