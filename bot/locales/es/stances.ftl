command-ship-stance = actitud | Dile en secreto al piloto automático cómo llevar una nave
    .ship = nave | Qué nave. No pongas nada más para ver su actitud
    .stance = actitud | Qué pretende
    .target = objetivo | A quién da caza o escolta
    .breaks_at = cede_a | Parte de su estructura con la que huye o se rinde: 0.5 es la mitad; 0, nunca
choice-stance =
    .fight = Luchar por el objetivo de su bando
    .hunt = Dar caza a una nave
    .escort = Escoltar a una nave
    .flee = Huir
    .passive = Pasiva hasta que le disparen

note-stance-fight = 🤫 **{ $name }** lucha por el objetivo de su bando.
note-stance-hunt = 🤫 **{ $name }** da caza a **{ $target }**.
note-stance-escort = 🤫 **{ $name }** escolta a **{ $target }**.
note-stance-flee = 🤫 **{ $name }** huye sin dejar de disparar.
note-stance-passive = 🤫 **{ $name }** mantiene la distancia y solo se defiende, hasta que le disparen.
note-stance-breaks = Al { $percent } % de su estructura huye, o se rinde si no puede moverse.
note-surrendered = 🏳️ **{ $name }** no puede huir y se rinde.
board-stances = Actitudes (solo las ven los DJ)

refusal-stance-needs-target = Para dar caza o escoltar hace falta un objetivo.
refusal-stance-takes-no-target = Solo lleva objetivo una nave que da caza o escolta.
refusal-cannot-hunt = { $name } solo puede dar caza a una enemiga, y { $target } es de su bando.
refusal-cannot-escort = { $name } solo puede escoltar a otra nave de su bando, y { $target } no lo es.
refusal-bad-breaking-point = `cede_a` (`breaks_at`) es una parte de la estructura de la nave, de 0 a 1: 0.5 es la mitad, y 0, nunca.
