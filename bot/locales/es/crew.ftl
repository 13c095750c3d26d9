## The settings

note-rule-crew_actions = { $value ->
    [true] 🎭 Acciones de la tripulación: **sí**. Cada personaje puede hacer una por turno, desde su panel.
   *[false] 🎭 Acciones de la tripulación: **no**.
}
note-rule-spare_crews = { $value ->
    [true] 🛟 Las naves con personajes nunca explotan: **sí**.
   *[false] 🛟 Las naves con personajes nunca explotan: **no**.
}
button-crew-actions = 🎭 Activar acciones de tripulación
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

## The panel

page-actions = 🎭 Acción
hint-actions = Una acción por personaje, que se repite hasta que la cambies. Su coste se paga aunque falle la tirada.
menu-action = Acción de { $character }
option-no-action = 🎭 { $character }: ninguna acción
option-action = 🎭 { $action } ({ $needed }+)
order-action = 🎭 { $character }: **{ $action }**.
order-no-action = 🎭 { $character }: ninguna acción.
order-at-a-fire = 🎭 { $character }: está en un incendio y no hace acción.
order-unplayed = El piloto automático elige las acciones de { $names }.
order-rolled = 🎭 Este turno: { $actions }
order-scanned = Has escaneado a { $target }: este turno tus misiles contra esa nave necesitan 1 menos.

## What an action would do now. A menu shows 100 characters

would-idle =
    .no-shooting = Inútil sin disparos. Con ellos, { $effect }.
    .no-threat = Ahora no sirve: es poco probable que te disparen este turno.
    .cannot-reach = Ahora no sirve: es poco probable que te dispare este turno.
    .no-gain = Ahora no ganas nada: los misiles necesitan { $needed }+ igualmente.
    .evade = Ahora no sirve: la nave no puede maniobrar.
    .attack_run = Ahora no sirve: hay que poder maniobrar y disparar misiles.
    .point_defence = Ahora no sirve: ningún láser puede disparar.
    .rapid_fire = Ahora no sirve: hacen falta una salida de misiles y munición de sobra.
    .brace = Ahora no sirve: el escudo ha caído.
would-lead = Si falla su acción ({ $action }), repite la tirada.
    .nothing = Repite la tirada si falla, pero aún no ha elegido acción.
    .unplayed = Si falla la acción que le dé el piloto automático, repite la tirada.
would-rally = { $teams } equipos de reparación más este turno. { $faults ->
    [0] Aún no hay averías.
    [one] Hay una avería.
   *[other] Hay { $faults } averías.
}
would-evade = Los misiles contra ti necesitan { $now }+ y no { $was }+, como tras una esquiva.
would-attack_run = Tus misiles necesitan { $now }+ y no { $was }+. Coste: no esquivas.
    .far = Solo a distancia corta: tus misiles necesitan 1 menos. Coste: no esquivas.
would-point_defence = Tus láseres ({ $count }) derriban misiles con { $now }+ y no con { $was }+.
would-rapid_fire = Hasta { $now } misiles y no { $was }. Si falla, pierdes una salida de misiles.
would-scan = El próximo turno, tus misiles contra esa nave necesitan 1 menos.
would-jam = Sus misiles contra ti necesitan { $now }+ y no { $was }+.
would-brace = Ningún crítico hará caer el escudo este turno. Coste: un equipo de reparación.
would-contain = La primera explosión a bordo no hace daño: te ahorras { $damage } de estructura.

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
