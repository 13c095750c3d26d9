## Logs and saved battles

command-battle-log = registro | Te da la historia entera de la batalla y un registro para comprobar sus dados
    .battle = batalla | Una batalla anterior de este canal (por defecto, la última)
command-battle-save = guardar | Guarda la batalla como un escenario que se puede volver a cargar
    .battle = batalla | Una batalla anterior de este canal (por defecto, la última)

log-so-far = **{ $title }**, hasta ahora: la historia y el registro en JSON. Sus dados se podrán comprobar cuando termine la batalla.
log-ended = **{ $title }**: la historia entera y el registro en JSON. Para comprobar todos los dados, ejecuta `zafarrancho verify { $file }`
log-title = { $title } · Parte de la batalla
log-title-so-far = { $title } · La batalla hasta ahora
log-facts =
    De { $start } a { $end } (UTC)
    { $count ->
        [0] Sin DJ
       *[other] DJ: { $gms }
    } · dados tirados: { $dice } · pasos deshechos: { $undone }
log-undone = DESHECHO: esto no cuenta
saved = **{ $title }**, tal como está, con sus contactos y reservas pero sin las órdenes secretas. Para seguir desde aquí, dale este archivo a `/batalla nueva` y vuelve a sentar a los jugadores.
refusal-unknown-past-battle = En este canal no se ha librado ninguna batalla llamada «{ $typed }».
refusal-log-too-big = Incluso comprimido, el registro de esta batalla pasa de los { $limit } MB que puedo adjuntar.
refusal-too-much-pending = El archivo trae { $count } misiles, impactos y dados de explosión sin resolver, y el límite es { $limit }.
refusal-sighting-turn-phase = El turno 1, el de avistamiento, no tiene fases después de «manoeuvre».
refusal-fire-needs-name = Un incendio necesita «name» o «system».

## zafarrancho verify

cli-verify = Vuelve a jugar una batalla a partir de su registro JSON y comprueba cada dado y cada resultado. Sale con 0 si son auténticos, 1 si no, y 2 si el archivo no se puede comprobar.
    .log = El archivo .json o .zip de /batalla registro.
    .hash = El SHA-256 que publicó el bot al empezar la batalla.
cli-verify-passed =
    Comprobado: todos los dados de «{ $title }» salen de su semilla.
    Dados: { $dice }, en { $rolls ->
        [one] 1 tirada
       *[other] { $rolls } tiradas
    }. En pasos deshechos: { $undone_dice }.
cli-verify-hash-agrees = La semilla es la que sellaba el hash que has dado.
cli-verify-compare = Compara el hash de la semilla con el publicado al empezar la batalla, o indica ese con --hash: { $hash }
cli-verify-failed = FALLO: { $cause }
cli-verify-bad-hash = --hash lleva las 64 letras y cifras que publicó el bot al empezar la batalla.
refusal-log-foreign = Eso no es el registro de una batalla. Usa el archivo .json que da `/batalla registro`.
refusal-log-not-json = El archivo deja de ser JSON válido en la línea { $line }, columna { $column }. Descárgalo otra vez con `/batalla registro`.
refusal-log-bad-archive = Ese archivo zip está dañado o protegido. Descárgalo otra vez con `/batalla registro`.
refusal-log-repeated-key = La clave «{ $key }» sale dos veces en un mismo objeto, cosa que no pasa en ningún registro.
refusal-log-version = Ese registro es de la versión { $found }, y este Zafarrancho lee la { $known }. Actualízalo.
refusal-log-other-game = Ese registro es de un juego que este Zafarrancho no conoce: «{ $game }». Actualízalo.
refusal-log-damaged = El registro está dañado: { $place } falta o no es lo que debería.
refusal-log-unfinished = Ese registro no trae semilla, porque su batalla no había terminado. Pide `/batalla registro` otra vez cuando termine.
refusal-log-wrong-seed = la semilla no es aquella cuyo hash se anunció al empezar.
refusal-log-wrong-hash = el hash de la semilla no es el que has dado. Es { $hash }
refusal-log-altered = en el paso { $step } (turno { $turn }), el dado { $die } de la batalla ({ $purpose }) marca { $face }, pero la semilla da { $true }.
refusal-log-out-of-place = en el paso { $step } (turno { $turn }), una tirada ({ $purpose }) empieza en el dado { $first } cuando tocaba el { $due }. Se ha quitado, añadido o movido una tirada.
refusal-log-bad-event = en el paso { $step } (turno { $turn }), { $place } no es como lo escribe esta versión del juego.
refusal-log-wrong-total = el registro contiene { $found } dados, pero en la batalla se tiraron { $stated }.
refusal-log-cut-short = falta el primer paso de la batalla, o el último.
refusal-log-step-missing = el paso { $step } falta o está fuera de sitio.
refusal-log-wrong-undo = el paso { $step } (turno { $turn }) y los pasos de deshacer no coinciden en si se anuló.
log-part = Parte { $number } de { $parts }. Guárdalas todas en la misma carpeta: `zafarrancho verify` y 7-Zip abren el zip entero a partir de la primera.
refusal-workers-busy-user = Ya tienes { $limit } tareas pesadas en marcha (archivos, probabilidades o registros largos), que es el límite. Vuelve a probar cuando acabe alguna.
refusal-workers-busy-server = Este servidor ya tiene { $limit } tareas pesadas en marcha (archivos, probabilidades o registros largos), que es el límite. Prueba dentro de un minuto.
refusal-too-many-entries = «{ $key }» tiene { $count } entradas, y el límite es { $limit }.
refusal-out-of-phase = Una batalla no puede tener «{ $key }» si su «phase» es «{ $phase }». Quita esa clave o cambia «phase» a: { $options }.
refusal-log-does-not-follow = en el paso { $step } (turno { $turn }), { $place } es { $found }, pero la semilla y las órdenes dan { $true }.
refusal-log-unplayable = el paso { $step } (turno { $turn }) no se puede jugar desde el estado anterior.
refusal-log-wrong-end = al final, { $place } es { $found }, pero la batalla lleva a { $true }.
refusal-log-wrong-edition = el registro y sus pasos no coinciden en qué versión los escribió.
refusal-log-edited = todos los dados y resultados cuadran, pero algo ha cambiado en el paso { $step } (turno { $turn }) desde que se escribió el registro.
cli-verify-replayed-whole = Se han vuelto a jugar los { $steps } pasos: cada resultado, y el estado final, sale de la semilla, las órdenes y los cambios del DJ.
cli-verify-replayed-in-part = Se han vuelto a jugar los primeros { $replayed } de { $steps } pasos. El resto se jugó con otra edición de las reglas, así que solo se han comprobado sus dados.
cli-verify-replayed-none = Solo se han comprobado los dados: la batalla empezó con otra edición de las reglas y no se puede volver a jugar.
