# By the symbol that `table/durations.py` gives each unit.
duration =
    .d = { $count ->
        [one] 1 día
       *[other] { $count } días
    }
    .h = { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
    .min = { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
