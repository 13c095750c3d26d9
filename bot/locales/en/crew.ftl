## The settings

note-rule-crew_actions = { $value ->
    [true] 🎭 Crew actions: **on**.
   *[false] 🎭 Crew actions: **off**.
}
note-rule-spare_crews = { $value ->
    [true] 🛟 Crewed ships never blow up: **on**.
   *[false] 🛟 Crewed ships never blow up: **off**.
}
refusal-crew-actions-off = Crew actions are off in this battle. The GM turns them on with `/battle settings`, and a scenario with `rules.crew_actions = true`.
refusal-action-impossible = { $station_term } on { $ship } cannot take the action “{ $action_term }”. It needs a character there, one of that station's actions that the ship is built for, and an active enemy to scan or jam or a crewmate to lead.

## The actions

action-lead = Lead
    .doing = Lead { $target }
    .works = a second try, if it is needed
action-rally = All hands
    .doing = All hands
    .works = 2 more repair teams
action-evade = Evade
    .doing = Evade
    .works = the dodge counts as a 6
action-attack_run = Attack run
    .doing = Attack run
    .works = missiles need 1 less, and there is no dodge
    .fails = no gain, and no dodge
action-point_defence = Point defence
    .doing = Point defence
    .works = lasers need 2 less against missiles
action-rapid_fire = Rapid fire
    .doing = Rapid fire
    .works = half as many missiles again
    .fails = **a tube is out**
action-scan = Scan
    .doing = Scan { $target }
    .works = missiles at it need 1 less next turn
action-jam = Jam
    .doing = Jam { $target }
    .works = its missiles need 1 more
action-brace = Brace the shield
    .doing = Brace the shield
    .works = no critical can drop it this turn
action-contain = Contain
    .doing = Contain
    .works = the first explosion will do no damage

## The report

chapter-crew = 🎭 Crew actions
story-action = **{ $character }** ({ $ship }) · { $action }, at { $needed }+: { $dice } → { $mark } { $result }
story-action-fails = it fails
story-spared = { $ship }, at structure { $left }, may blow up (on any 6): { $dice } → 🛟 **that 6 would have blown it up**: it is left a hulk, with its crew alive
modifier-attack_run = attack run
modifier-scan = scan
modifier-jam = jamming
modifier-point_defence = point defence
effect-shield_held = **the braced shield holds**
effect-contained = **an explosion is contained**: no damage, and another roll
brief-actions = 🎭 { $what }
brief-action = { $character }: { $action } 🎲{ $dice } { $mark }
brief-averted =
    .shield_held = keeps its braced shield up
    .contained = contains an explosion
brief-spared = 🛟 **{ $name } is disabled, and its crew only just lives.** At structure { $left } it would have blown up, with { $sixes ->
    [one] a 6
   *[other] { $sixes } sixes
} on { $dice ->
    [one] its one die
   *[other] { $dice } dice
}.
