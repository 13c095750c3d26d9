## A turn in brief. Each clause follows a unit's name

brief-line = **{ $name }** { $clauses }.
brief-more = …and { $count } more.
brief-part =
    .range = is now { $what }
    .hit = scores { $what }
    .missed = fails to hit { $what }
    .taken = takes { $what }
    .lost = loses { $what }
    .struck = has systems struck ({ $what })
brief-fate =
    .destroyed = 💥 **{ $name } blows up.**
    .disabled = ☠️ **{ $name } is disabled.**
    .wiped_out = 💥 **{ $name } is wiped out.**
    .escaped = 🌌 **{ $name } escapes.**
    .out = 💥 **{ $name } is out of the fight.**
    .got_away = 💨 **{ $name } gets away.**
brief-target = { $target }
brief-hit-count = { $count ->
    [one] 1 hit
   *[other] { $count } hits
}
brief-hits = { brief-hit-count } on { $target }
brief-hit-by = { brief-hit-count } from { $target }
brief-left = { $wrecked ->
    [1] {""}
   *[0] {" "}({ $left } left)
}
brief-catches-fire = 🔥 catches fire
brief-fire =
    .burns = 🔥 still burns ({ $fire })
    .out = puts out a fire ({ $fire })
    .consumed = 🔥 is breached by fire ({ $fire })

## Fleets

brief-order =
    .approach = heads for { $target }
    .hold = holds its distance
    .withdraw = withdraws
    .adrift = drifts
    .attack = goes for { $target }
    .stand_off = stands off
    .guard = guards { $target }
    .return = turns for home
brief-range =
    .short = at short range from { $target }
    .medium = at medium range from { $target }
    .long = at long range from { $target }
    .sighting = at sighting range from { $target }
# For when the sentence has just named the target
brief-again =
    .short = at short range
    .medium = at medium range
    .long = at long range
    .sighting = at sighting range
    .catches = catches it
    .outrun = cannot catch it
    .holds-fire = holds its fire, being out of range
brief-launches = launches { count-fighters }
brief-puts-out = puts out { $boats }
brief-keeps-aboard = keeps { $count } craft aboard, at the battle's limit of units
brief-lands = lands on { $target }
brief-lands-some = lands { count-fighters } on { $target }
brief-cannot-land = has nowhere to land
brief-catches = catches { $target }
brief-outrun = cannot catch { $target }
brief-holds-fire = holds its fire, with { $target } out of range
brief-stops-missiles = shoots down { count-missiles }
brief-downs-fighters = shoots down { count-fighters }
brief-dodges = dodges
brief-explosions = suffers { $count ->
    [one] an explosion
   *[other] { $count } explosions
}
brief-structure = **{ $count } structure**{ brief-left }
brief-casualties = { $count } crew
brief-armour-holds = is saved by its armour
brief-blast = the blast of { $target }
brief-system =
    .tube_out = { brief-repaired.tubes }
    .laser_out = { count-lasers }
    .power_lost = { brief-repaired.power }
    .shield_down = its shield
    .armour_lost = { $count } armour
    .bay_out = { brief-repaired.bays }
    .cargo_damage = { $count } cargo structure
brief-repairs = repairs { $what }
brief-repaired =
    .shield = its shield
    .power = { $count } power
    .tubes = { $count ->
        [one] 1 tube
       *[other] { $count } tubes
    }
    .lasers = { count-lasers }
    .bays = { $count ->
        [one] 1 bay
       *[other] { $count } bays
    }
    .fighters = { count-fighters }

## Vehicles

vehicle-brief =
    .integrity = **{ $count } integrity**{ brief-left }
    .evades = { $count ->
        [one] evades a shot
       *[other] evades { $count } shots
    }
    .aims = takes aim ({ $system })
    .idle = declares nothing
    .uncontrolled = ⚠️ has nobody driving
    .fights_fire = fights the fire
    .becomes = is now { $condition }
    .wounded = 🩸 { $pilot } loses **{ $count }** life { $count ->
        [one] point
       *[other] points
    }
    .struck = { $system }
    .system = its { $system }
    .lock = its lock on { $target }
    .tracks = holds { $target } only with weapons that track
    .tail = the tail of { $target }
    .clears = gets past the obstacle
    .slowed = is slowed by the obstacle
    .advances = covers { $by }
    .leads = covers { $by } and leads by { $lead }
    .level = covers { $by } and has no lead
    .trails = covers { $by } and is { $lead } behind
vehicle-brief-skipped = skips “{ $action }” ({ $why })
    .fire = cannot fire at { $target } ({ $why })
    .tail = cannot tail { $target } ({ $why })
    .ram = cannot ram { $target } ({ $why })
vehicle-brief-did =
    .accelerate = speeds up to ×{ $multiple }
    .brake = slows to ×{ $multiple }
    .drive = drives on
    .tail = gets on the tail of { $target }
    .shake_off = shakes off { $target }
    .charge = charges { $target }
    .advantage = { $helping ->
        [1] gives { $ally } an advantage over { $target }
       *[0] gains an advantage over { $target }
    }
    .cover = covers { $ally }
    .lock = locks on { $target }
    .observe = spots { $target } for { $ally }
    .ram = rams { $target }
    .look_out = reads the moves of { $target }
vehicle-brief-failed =
    .accelerate = fails to speed up
    .brake = fails to slow down
    .drive = ⚠️ has a mishap
    .tail = fails to tail { $target }
    .shake_off = fails to shake off { $target }
    .charge = fails to charge { $target }
    .advantage = gains no advantage over { $target }
    .cover = fails to cover { $ally }
    .lock = fails to lock on { $target }
    .observe = fails to spot { $target }
    .ram = fails to ram { $target }
    .look_out = watches { $target } in vain

## The dice

button-dice = Dice
dice-title = 🎲 The dice of turn { $turn }{ $undone ->
    [1] {" "}(taken back)
   *[0] {""}
}
dice-own = ▶ **{ $names }**
dice-others = ▶ **Everyone else**
dice-none = No dice were rolled.
dice-in-file = It starts here, and the attached file has every die.
note-rule-reports = { $value ->
    [full] Reports are **full**: every die is posted.
   *[brief] Reports are **brief**: what happened, with long dice behind a button.
}
choice-reports =
    .brief = Brief: what happened first
    .full = Full: every die, by phase

## By DM

recap-title = **{ $title } · What happened in turn { $turn }**
nudge-due = ⏰ **{ $title }**: your orders are due { $when }. Press **Ready** to confirm them.
nudge-paused = ⏸️ **{ $title }**: nobody answered in time, so the battle is paused. It goes on when someone presses **Ready**.

## The board in the channel, and in set-up

board-now-orders = 👉 Give your orders, by DM or with **Orders**, and press **Ready**.
board-now-resolve = Press **Resolve turn**.
glance-range = The sides are at **{ $range }**.
glance-nearest = The nearest enemies are at **{ $range }**.
glance-more = `/battle status` has every detail.
totals-more = `/battle status` lists them all.
totals-ship = { $count ->
    [one] 1 ship
   *[other] { $count } ships
}
totals-vehicle = { $count ->
    [one] 1 vehicle
   *[other] { $count } vehicles
}
