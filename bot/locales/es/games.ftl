choice-game =
    .fleet = Flotas (Alerta Roja)
    .vehicles = Vehículos (Walküre)
