choice-game =
    .fleet = Fleets (Alerta Roja)
