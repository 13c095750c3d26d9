## Guarding

option-guard = Proteger a { $target }
    .about = Cada turno va a por la mayor escuadra que la ataque
mission-guard = proteger a { $target }
story-mission-guard = { $squadron } protege a { $target }.

## Aiming

note-rule-aiming = { $value ->
    [true] 🎯 Apuntar a un sistema: **sí**.
   *[false] 🎯 Apuntar a un sistema: **no**.
}
refusal-aiming-off = En esta batalla no se puede apuntar a un sistema.
chance-with-criticals = daño medio { $damage } con críticos
chance-system =
    .shield = { $chance } de tumbarle el escudo
    .armour = { $chance } de quitarle armadura para siempre
    .generator = { $chance } de quitarle potencia
    .lasers = { $chance } de inutilizarle un láser
    .tubes = { $chance } de inutilizarle una salida de misiles
    .bays = { $chance } de inutilizarle una salida de cazas
aim-effect =
    .none = Cada sistema se lleva uno de cada seis críticos
    .shield = La mitad de los críticos le tumba el escudo o, si no, le quita armadura para siempre
    .generator = La mitad de los críticos le quita potencia, y eso la frena
    .lasers = La mitad de los críticos le inutiliza un láser
    .tubes = La mitad de los críticos le inutiliza una salida, y ningún 6 es una explosión
    .bays = Un tercio de los críticos le inutiliza una salida de cazas

## Closing

chance-blast = ⚠️ si estalla, puede destrozarte

## The fighter's sheet

class-fighter = Caza
fighter-sheet =
    Tamaño **0,3** · Potencia **1** · 1 o 2 tripulantes · Sin armadura ni escudo
    Maniobra **{ $manoeuvre }** contra otros cazas. Se sitúa a cualquier distancia de una nave sin tirar
    Misiles **{ $missiles }**, que recarga al volver
    Láseres **1**
    Un impacto de láser lo derriba, y no se le pueden lanzar misiles
    Cada salida admite { $per_bay } y lanza uno por turno
