command-battle-odds = probabilidades | Simula la batalla muchas veces y te dice, solo a ti, quién lleva las de ganar
help-odds =
    - `/batalla probabilidades` le dice al DJ si el combate está igualado, antes de empezar o en cualquier momento. Lo juega cientos de veces con el piloto automático en todos los bandos, sin ver las órdenes de nadie.
    - Los menús del panel de órdenes dan probabilidades exactas: la de alcanzar a un enemigo que huya y el daño medio de tu salva tras sus láseres, su esquiva y su armadura.
    - Los críticos vienen a duplicar ese daño.
    .title = Probabilidades
refusal-odds-busy = Ya se están calculando unas probabilidades en este servidor. Vuelve a probar en unos segundos.
refusal-odds-too-big = Esta batalla es demasiado grande para simularla aquí. Guárdala con `/batalla guardar` y pasa el archivo a `zafarrancho simulate`.
refusal-nothing-to-simulate = No hay combate que simular: hacen falta al menos dos bandos que sigan en él.

## Figures

odds-decimal-mark = {","}
odds-percent = { $number } %
odds-margin = { $value } ±{ $margin }
odds-title = Probabilidades · { $title }
odds-draw = Empate
odds-turns = { $usual ->
    [one] 1 turno
   *[other] { $usual } turnos
}
odds-length = Suele durar **{ odds-turns }**.
odds-length-between = Suele durar **{ odds-turns }**, y 8 de cada 10 veces, entre { $least } y { $most }.
odds-unfinished = Sin decidir tras { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}, y por tanto empate: { $share }.
odds-mean-length = Turnos hasta el desenlace, de media: { $turns }.
odds-fates = Cómo acaba cada unidad, de media
odds-left = { $what } { $now } → { $end }
odds-method = { $runs } batallas jugadas desde aquí, con el piloto automático en todos los bandos y sin alto el fuego. Los jugadores lo harán mejor o peor.
odds-rough = En una batalla tan grande da tiempo a pocas pruebas: las cifras son orientativas.
odds-chart = La probabilidad de victoria de cada bando y cuántos turnos dura la batalla
odds-chart-lengths = Turnos hasta el desenlace
odds-winner = Gana
odds-chance = probabilidad
odds-fate = Final
odds-mean-left = Queda, de media
odds-structure = estructura
odds-integrity = integridad
odds-missiles = misiles
odds-power = potencia
odds-tubes = salidas
odds-fighters = cazas
odds-disabled = inutilizada
    .share = inutilizada { $share }
odds-destroyed = destruida
    .share = destruida { $share }
odds-escaped = escapa
    .share = escapa { $share }

## The terminal

cli-simulate = Juega un escenario muchas veces y da sus probabilidades.
    .scenario = Un archivo de escenario, o el nombre de uno de serie.
    .runs = Cuántas batallas jugar.
    .turns = Los turnos tras los que una batalla sin decidir es un empate.
    .seed = La misma semilla da el mismo resultado (por defecto, una nueva).
    .cores = Cuántos núcleos usar (por defecto, todos).
    .json = Escribe JSON en vez de tablas.
cli-simulate-playing = Jugando
cli-simulate-runs = Batallas: { $runs }. Semilla: { $seed }. Los márgenes son del 95 % de confianza.
refusal-no-such-scenario = «{ $typed }» no es un archivo ni un escenario de serie. Los de serie son { $names }.
refusal-side-called-draw = Un bando llamado «draw» se confundiría con el empate en el JSON. Ponle otro nombre.
