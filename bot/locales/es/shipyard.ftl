## Commands

command-shipyard = astillero | Diseña, valora y comparte las naves de este servidor
command-shipyard-design = diseñar | Abre el diseñador. Basta un tamaño para tener una nave completa
    .name = nombre | Cómo se llama el diseño
    .size = tamaño | De 1 a 10, o hasta 15 en una base estelar
    .hull = casco | El tipo de nave (por defecto, de guerra)
    .design = diseño | El diseño o la clase de serie de que partir
    .cargo_size = carga | Hasta el tamaño; solo en transportes, tenders y bases estelares
    .armour = armadura | Hasta la mitad del tamaño
    .shield = escudo | Obligatorio con motor interestelar
    .power = potencia | Del tamaño a su doble, y 10 como máximo
    .tubes = salidas_de_misiles | Hasta el doble del tamaño
    .missiles = misiles | Hasta 20 veces el tamaño, menos 2 por salida de cazas
    .lasers = láseres | Hasta el tamaño o la potencia, lo que sea menor
    .bays = salidas_de_cazas | Hasta la mitad del tamaño menos las salidas de misiles
    .fighters = cazas | Hasta 3 por salida de cazas
    .custom = fuera_de_norma | Prescinde de los límites habituales, como en una nave alienígena
command-shipyard-show = ver | Te muestra la ficha y el precio de un diseño, solo a ti
    .design = diseño | Qué diseño
command-shipyard-list = lista | Muestra los diseños de este servidor y las clases de serie
command-shipyard-delete = borrar | Borra un diseño, o todos los de un autor. Las naves que ya están en una batalla no cambian
    .design = diseño | Qué diseño
    .author = autor | O todos los diseños de esta persona, cuando lo confirmes
command-shipyard-import = importar | Añade los diseños de una hoja de cálculo
    .file = archivo | CSV, texto con tabuladores, .xlsx, .xls u .ods
    .replace = reemplazar | Reemplaza sin preguntar los diseños que se llamen igual
command-shipyard-export = exportar | Descarga los diseños de este servidor en una hoja de cálculo
    .stock = de_serie | Las clases de serie en su lugar, como plantilla
choice-hull =
    .warship = { hull-warship }
    .patrol = { hull-patrol }
    .pinnace = { hull-pinnace }
    .shuttle = { hull-shuttle }
    .transport = { hull-transport }
    .tender = { hull-tender }
    .satellite = { hull-satellite }
    .starbase = { hull-starbase }
help-shipyard =
    - `/astillero diseñar` abre el diseñador. Basta un tamaño: cambia lo que quieras y verás los límites y el precio.
    - Los diseños guardados salen en `/nave añadir`, junto a las clases de serie.
    - `/astillero lista` y `/astillero ver` los muestran.
    - `/astillero importar` lee una hoja de cálculo, y `/astillero exportar` escribe una.
    - Un diseño solo lo cambia o lo borra su autor, o quien pueda gestionar el servidor.
    .title = Diseñar naves

## A design's sheet

design-summary = { $hull } · tamaño { $size } · precio { $price }
design-range = { $low }–{ $high }
design-fixed = solo { $value }
design-required = obligatorio
design-optional = opcional
design-total = **Precio 💰 { $price }**
design-figures =
    Estructura **{ $structure }** · maniobra **{ $manoeuvre }**
    Un crítico cada { $threshold } de daño
    Equipos de reparaciones: { $teams }
    Tripulación: { $crew } · eslora: { $length } m
    Bajas por impacto: { $dice }d6
design-hold = Estructura de carga { $structure } · tamaño total { $total }
design-interstellar = Motor interestelar
design-in-system = Sin motor interestelar
design-carries = Lleva { $boats }
design-problems = Fuera de los límites
design-author = Diseño de { $author }.
design-stock = Clase de serie { $code }, con valores propios de Zafarrancho.
button-open-designer = Abrir en el diseñador
button-share-design = Mostrar a todos

## The designer

designer-hint = Elige en el primer menú qué cambiar, y en el segundo su valor.
design-new = Diseño nuevo
design-change = Cambiar { $field }
design-effect = precio { $price } · maniobra { $manoeuvre }
design-form-hull = Tamaño, armadura y potencia
design-form-weapons = Armamento
design-form-name = Guardar el diseño
design-would-replace = ⚠️ Ya hay un diseño llamado **{ $name }**. Reemplázalo o guarda este con otro nombre.
design-would-replace-newer = ⚠️ **{ $name }** se ha vuelto a guardar desde que lo viste. Reemplaza esa versión más reciente o guarda este con otro nombre.
design-unchanged = No se ha guardado nada: **{ $name }** ya existe, con estos mismos valores.
design-saved = El diseño **{ $name }** queda guardado. Ya sale en `/nave añadir`.
design-deleted = Se ha borrado **{ $name }**. Las naves que ya están en una batalla no cambian.
button-type-values = Escribir cifras…
button-waive-limits = Fuera de norma
button-usual-limits = Límites normales
button-fit-limits = Ajustar a los límites
button-name-and-save = Poner nombre y guardar…
button-save-design = Guardar
button-save-as = Guardar como…
button-replace = Reemplazarlo
button-restore-design = Recuperarlo
refusal-in-field = En { $field_term }:
refusal-design-gone = Ese diseño se ha borrado.
refusal-blueprint-gone = Ese trabajo sin guardar ya no se conserva. Repite el comando de `/astillero`.
refusal-design-name-reserved = **{ $name }** es el código de una clase de serie. Guárdalo con otro nombre.
refusal-design-not-legal = **{ $name }** se sale de sus límites, así que aún no se puede guardar.
refusal-design-not-yours = { $count ->
    [one] El diseño { $names } es de otra persona.
   *[other] Los diseños { $names } son de otras personas.
} Un diseño solo lo cambia o lo borra su autor, o quien pueda gestionar el servidor. No ha cambiado nada.
refusal-design-is-stock = **{ $name }** es una clase de serie y no se puede borrar.
refusal-designs-full = Un servidor guarda como máximo { $limit } diseños. Este tiene { $kept }, y eso añadiría { $added }.
refusal-designs-author-full = Quien no puede gestionar el servidor guarda aquí como máximo { $limit } diseños. Tienes { $kept }, y eso añadiría { $added }. Con `/astillero borrar` haces sitio.

## Deleting an author's designs

designs-would-delete = ⚠️ ¿Borrar { $count ->
    [one] el único diseño
   *[other] los { $count } diseños
} de { $author }? { $names }.
    No se puede deshacer, pero antes puedes sacar una copia con `/astillero exportar`.
designs-newer = Alguien ha guardado cambios desde que te pregunté, así que aún no he tocado nada. Revísalo y vuelve a confirmar.
designs-deleted = { $count ->
    [one] Se ha borrado el único diseño
   *[other] Se han borrado { $count } diseños
} de { $author }. Las naves que ya están en una batalla no cambian.
button-delete-designs = { $count ->
    [one] Borrarlo
   *[other] Borrar los { $count }
}
refusal-design-or-author = Indica `diseño` para borrar uno, o `autor` para borrar todos los de esa persona, pero no los dos.
refusal-designs-not-yours = Solo quien pueda gestionar el servidor puede borrar los diseños de otra persona.
refusal-designs-none-by = { $author_user } no tiene diseños en este servidor.

## The catalogue

designs-own = Diseños de este servidor: { $count }{ $pages ->
    [1] {""}
   *[other] {" "}· página { $page }/{ $pages }
}
designs-stock = Clases de serie
designs-line = { $name } · T { $size } · 💰 { $price }
designs-pick = Ver la ficha de un diseño
designs-none = Este servidor aún no tiene diseños propios. `/astillero diseñar` crea uno, y `/astillero importar` lee una hoja de cálculo.
button-designs-previous = Anterior
button-designs-next = Siguiente
button-designs-stock = Clases de serie
button-designs-own = Diseños del servidor

## Import and export

import-done = Importación completada
    .added = Añadidos: { $count }
    .replaced = Reemplazados: { $count }
    .unchanged = Sin cambios: { $count }
import-pending = Aún no se ha importado nada
    .added = Se añadirían: { $count }
    .replaced = Se reemplazarían: { $count }
    .unchanged = { import-done.unchanged }
import-refused = No se ha importado nada
import-illegal = Diseños fuera de los límites: { $count }
import-illegal-hint = Corrige estos diseños y vuelve a enviar el archivo. Para saltarte los límites de uno, pon SÍ en una columna «Fuera de norma».
import-warnings = Avisos: { $count }
import-more = y { $count } más
button-import-anyway = Importar y reemplazar
export-own = { $count ->
    [one] El único diseño de este servidor.
   *[other] Los { $count } diseños de este servidor.
} Edita el archivo a tu gusto y `/astillero importar` lo volverá a leer.
export-stock = Las clases de serie, como plantilla. Pon en ella tus naves y envíala con `/astillero importar`.
