## The settings

note-rule-crew_actions = { $value ->
    [true] 🎭 Acciones de la tripulación: **sí**.
   *[false] 🎭 Acciones de la tripulación: **no**.
}
note-rule-spare_crews = { $value ->
    [true] 🛟 Las naves con personajes nunca explotan: **sí**.
   *[false] 🛟 Las naves con personajes nunca explotan: **no**.
}
refusal-crew-actions-off = En esta batalla no hay acciones de la tripulación. El DJ las activa con `/batalla ajustes`, y un escenario, con `rules.crew_actions = true`.
refusal-action-impossible = El puesto de { $station_term } de { $ship } no puede hacer la acción «{ $action_term }». Hace falta un personaje en el puesto, una acción suya para la que la nave esté equipada, y un enemigo activo al que escanear o interferir o un compañero al que dirigir.

## The actions

action-lead = Dirigir
    .doing = Dirigir a { $target }
    .works = un segundo intento, si hace falta
action-rally = Todos a reparar
    .doing = Todos a reparar
    .works = 2 equipos de reparación más
action-evade = Evasión
    .doing = Evasión
    .works = la esquiva cuenta como un 6
action-attack_run = Pasada de ataque
    .doing = Pasada de ataque
    .works = sus misiles necesitan 1 menos, y no esquiva
    .fails = no gana nada, y no esquiva
action-point_defence = Defensa antimisiles
    .doing = Defensa antimisiles
    .works = sus láseres necesitan 2 menos contra misiles
action-rapid_fire = Fuego rápido
    .doing = Fuego rápido
    .works = la mitad más de misiles
    .fails = **pierde una salida de misiles**
action-scan = Escanear
    .doing = Escanear a { $target }
    .works = el próximo turno, los misiles contra esa nave necesitan 1 menos
action-jam = Interferir
    .doing = Interferir a { $target }
    .works = los misiles de esa nave necesitan 1 más
action-brace = Reforzar el escudo
    .doing = Reforzar el escudo
    .works = ningún crítico lo hará caer este turno
action-contain = Contención
    .doing = Contención
    .works = la primera explosión no hará daño

## The report

chapter-crew = 🎭 Acciones de la tripulación
story-action = **{ $character }** ({ $ship }) · { $action }, a { $needed }+: { $dice } → { $mark } { $result }
story-action-fails = falla
story-spared = { $ship }, con estructura { $left }, puede explotar (con un 6): { $dice } → 🛟 **ese 6 la habría hecho saltar en pedazos**: queda a la deriva, con su tripulación viva
modifier-attack_run = por pasada de ataque
modifier-scan = por escaneo
modifier-jam = por interferencias
modifier-point_defence = por defensa antimisiles
effect-shield_held = **el escudo reforzado aguanta**
effect-contained = **explosión contenida**: sin daño, y otra tirada
brief-actions = 🎭 { $what }
brief-action = { $character }: { $action } 🎲{ $dice } { $mark }
brief-averted =
    .shield_held = conserva el escudo reforzado
    .contained = contiene una explosión
brief-spared = 🛟 **{ $name } queda inutilizada, y su tripulación se salva por poco.** Con estructura { $left } habría explotado: { $sixes ->
    [one] un 6
   *[other] { $sixes } seises
} en { $dice ->
    [one] su único dado
   *[other] { $dice } dados
}.
