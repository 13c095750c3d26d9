# By the symbol that `table/durations.py` gives each unit.
duration =
    .d = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
    .h = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
    .min = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
