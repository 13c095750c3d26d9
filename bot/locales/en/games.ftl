choice-game =
    .fleet = Fleets (Alerta Roja)
    .vehicles = Vehicles (Walküre)
