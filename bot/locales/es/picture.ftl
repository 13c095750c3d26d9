## The fleet board's picture

picture-file = batalla
picture-side = Bando { $number }
picture-squadron = Escuadra
picture-shield = escudo
picture-fire = incendio
picture-range = Distancia
picture-all-at = Distancia entre todos los enemigos
# For a cell too narrow for the word.
picture-letter-short = C
picture-letter-medium = M
picture-letter-long = L
picture-letter-sighting = •
picture-alt = Las naves por bando, con su estructura.
picture-alt-brief = Naves que siguen en combate, por bando.
picture-alt-count = { $active } de { $ships }
picture-alt-nearest = Los enemigos más cercanos están a { $range }.
help-picture = La imagen del tablero de flotas muestra la estructura de cada nave como una barra y su escudo como un anillo. Los sistemas dañados van en etiquetas ámbar, y los incendios en rojas con su potencia. Para ver una distancia, busca la fila de una nave y la columna de su enemiga: cuanto más clara la casilla, más cerca están. Toca la imagen para ampliarla.
    .title = La imagen
