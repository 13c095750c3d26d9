## A turn in brief. Each clause follows a unit's name

brief-line = **{ $name }** { $clauses }.
brief-more = …y { $count } más.
brief-part =
    .range = queda { $what }
    .hit = logra { $what }
    .missed = no acierta a { $what }
    .taken = recibe { $what }
    .lost = pierde { $what }
    .struck = tiene sistemas afectados ({ $what })
brief-fate =
    .destroyed = 💥 **{ $name } salta en pedazos.**
    .disabled = ☠️ **{ $name } queda inutilizada.**
    .wiped_out = 💥 **{ $name } queda aniquilada.**
    .escaped = 🌌 **{ $name } escapa.**
    .out = 💥 **{ $name } queda fuera de combate.**
    .got_away = 💨 **{ $name } se escapa.**
brief-target = { $target }
brief-hit-count = { $count ->
    [one] 1 impacto
   *[other] { $count } impactos
}
brief-hits = { brief-hit-count } en { $target }
brief-hit-by = { brief-hit-count } de { $target }
brief-left = { $wrecked ->
    [1] {""}
   *[0] { $left ->
        [one] {" "}(queda 1)
       *[other] {" "}(quedan { $left })
    }
}
brief-catches-fire = 🔥 se incendia
brief-fire =
    .burns = 🔥 sigue ardiendo ({ $fire })
    .out = apaga un incendio ({ $fire })
    .consumed = 🔥 sufre una brecha por el fuego ({ $fire })

## Fleets

brief-order =
    .approach = va a por { $target }
    .hold = mantiene la distancia
    .withdraw = se aleja
    .adrift = va a la deriva
    .attack = va a por { $target }
    .stand_off = queda a la espera
    .guard = protege a { $target }
    .return = vuelve a su nave
brief-range =
    .short = a distancia corta de { $target }
    .medium = a distancia media de { $target }
    .long = a distancia larga de { $target }
    .sighting = a distancia de avistamiento de { $target }
# For when the sentence has just named the target
brief-again =
    .short = a distancia corta
    .medium = a distancia media
    .long = a distancia larga
    .sighting = a distancia de avistamiento
    .catches = la alcanza
    .outrun = no la alcanza
    .holds-fire = no dispara, por falta de alcance
brief-launches = lanza { count-fighters }
brief-puts-out = despliega { $boats }
brief-keeps-aboard = se queda con { $count } de sus naves a bordo, pues no caben más unidades
brief-lands = aterriza en { $target }
brief-lands-some = deja { count-fighters } a bordo de { $target }
brief-cannot-land = no tiene dónde aterrizar
brief-catches = alcanza a { $target }
brief-outrun = no alcanza a { $target }
brief-holds-fire = no dispara a { $target }, que está fuera de alcance
brief-stops-missiles = abate { count-missiles }
brief-downs-fighters = abate { count-fighters }
brief-dodges = esquiva
brief-explosions = sufre { $count ->
    [one] una explosión
   *[other] { $count } explosiones
}
brief-structure = **{ $count } de estructura**{ brief-left }
brief-casualties = { $count ->
    [one] 1 tripulante
   *[other] { $count } tripulantes
}
brief-armour-holds = se salva por la armadura
brief-blast = la onda expansiva de { $target }
brief-system =
    .tube_out = { brief-repaired.tubes }
    .laser_out = { count-lasers }
    .power_lost = { brief-repaired.power }
    .shield_down = el escudo
    .armour_lost = { $count } de armadura
    .bay_out = { brief-repaired.bays }
    .cargo_damage = { $count } de estructura de carga
brief-repairs = repara { $what }
brief-repaired =
    .shield = el escudo
    .power = { $count } de potencia
    .tubes = { $count ->
        [one] 1 salida de misiles
       *[other] { $count } salidas de misiles
    }
    .lasers = { count-lasers }
    .bays = { $count ->
        [one] 1 salida de cazas
       *[other] { $count } salidas de cazas
    }
    .fighters = { count-fighters }

## Vehicles

vehicle-brief =
    .integrity = **{ $count } de integridad**{ brief-left }
    .evades = { $count ->
        [one] esquiva un disparo
       *[other] esquiva { $count } disparos
    }
    .aims = apunta a un sistema ({ $system })
    .idle = no declara nada
    .uncontrolled = ⚠️ va sin nadie a los mandos
    .fights_fire = combate el fuego
    .becomes = queda { $condition }
    .wounded = 🩸 { $pilot } pierde **{ $count }** { $count ->
        [one] punto
       *[other] puntos
    } de vida
    .struck = { $system }
    .system = el uso de { $system }
    .lock = el blanco sobre { $target }
    .tracks = solo fija a { $target } con armas de seguimiento
    .tail = la cola de { $target }
    .clears = salva el obstáculo
    .slowed = pierde velocidad en el obstáculo
    .advances = avanza { $by }
    .leads = avanza { $by } y lleva { $lead } de ventaja
    .level = avanza { $by } y no lleva ventaja
    .trails = avanza { $by }, pero le sacan { $lead }
vehicle-brief-skipped = se queda sin hacer «{ $action }» ({ $why })
    .fire = no puede disparar a { $target } ({ $why })
    .tail = no puede buscar la cola de { $target } ({ $why })
    .ram = no puede embestir a { $target } ({ $why })
vehicle-brief-did =
    .accelerate = acelera a ×{ $multiple }
    .brake = frena a ×{ $multiple }
    .drive = conduce sin contratiempos
    .tail = se pone en la cola de { $target }
    .shake_off = se quita de encima a { $target }
    .charge = carga contra { $target }
    .advantage = { $helping ->
        [1] da a { $ally } ventaja sobre { $target }
       *[0] gana ventaja sobre { $target }
    }
    .cover = cubre a { $ally }
    .lock = fija a { $target }
    .observe = señala { $target } a { $ally }
    .ram = embiste a { $target }
    .look_out = se anticipa a { $target }
vehicle-brief-failed =
    .accelerate = no logra acelerar
    .brake = no logra frenar
    .drive = ⚠️ tiene un percance
    .tail = no logra ponerse detrás de { $target }
    .shake_off = no logra perder a { $target }
    .charge = no logra encarar a { $target }
    .advantage = no gana ventaja sobre { $target }
    .cover = no logra cubrir a { $ally }
    .lock = no logra fijar a { $target }
    .observe = no logra señalar { $target }
    .ram = no logra embestir a { $target }
    .look_out = vigila en vano a { $target }

## The dice

button-dice = Dados
dice-title = 🎲 Los dados del turno { $turn }{ $undone ->
    [1] {" "}(deshecho)
   *[0] {""}
}
dice-own = ▶ **{ $names }**
dice-others = ▶ **Los demás**
dice-none = No se tiró ningún dado.
dice-in-file = Aquí está el principio; el archivo adjunto tiene todos los dados.
note-rule-reports = { $value ->
    [full] Los partes son **completos**: se publican todos los dados.
   *[brief] Los partes son **breves**: lo que ha pasado, y los dados tras un botón si son muchos.
}
choice-reports =
    .brief = Breves: primero lo que ha pasado
    .full = Completos: todos los dados, por fases

## By DM

recap-title = **{ $title } · Así fue el turno { $turn }**
nudge-due = ⏰ **{ $title }**: el plazo de tus órdenes vence { $when }. Pulsa **Listo** para confirmarlas.
nudge-paused = ⏸️ **{ $title }**: nadie ha respondido a tiempo y la batalla está en pausa. Seguirá cuando alguien pulse **Listo**.

## The board in the channel, and in set-up

board-now-orders = 👉 Da tus órdenes, por privado o con **Órdenes**, y pulsa **Listo**.
board-now-resolve = Pulsa **Resolver turno**.
glance-range = Los bandos están a **{ $range }**.
glance-nearest = Los enemigos más próximos están a **{ $range }**.
glance-more = `/batalla estado` tiene todos los detalles.
totals-more = `/batalla estado` muestra la lista entera.
totals-ship = { $count ->
    [one] 1 nave
   *[other] { $count } naves
}
totals-vehicle = { $count ->
    [one] 1 vehículo
   *[other] { $count } vehículos
}
