choice-game =
    .fleet = Flotas (Alerta Roja)
