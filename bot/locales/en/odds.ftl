command-battle-odds = odds | Plays the battle out many times, and tells only you who is likely to win
help-odds =
    - `/battle odds` tells the GM whether the fight is fair, before it starts or at any point in it. It plays the battle out hundreds of times with the autopilot on every side, and sees nobody's orders.
    - The order panel's menus give exact chances: of catching an enemy that runs, and the mean damage of your salvo past its lasers, dodge and armour.
    - Criticals roughly double that damage.
    .title = Odds
refusal-odds-busy = Some odds are already being worked out on this server. Try again in a few seconds.
refusal-odds-too-big = This battle is too big to play out here. Save it with `/battle save`, and give the file to `zafarrancho simulate`.
refusal-nothing-to-simulate = There is no fight to work the odds of: that takes at least two sides still in it.

## Figures

odds-decimal-mark = {"."}
odds-percent = { $number }%
odds-margin = { $value } ±{ $margin }
odds-title = Odds · { $title }
odds-draw = Draw
odds-turns = { $usual ->
    [one] 1 turn
   *[other] { $usual } turns
}
odds-length = It usually takes **{ odds-turns }**.
odds-length-between = It usually takes **{ odds-turns }**, and 8 times in 10 from { $least } to { $most }.
odds-unfinished = Undecided after { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}, and so a draw: { $share }.
odds-mean-length = Turns to a decision, on average: { $turns }.
odds-fates = How each one ends, on average
odds-left = { $what } { $now } → { $end }
odds-method = { $runs } battles played out from here, with the autopilot on every side and no ceasefire. Players will do better or worse.
odds-rough = A battle this big leaves time for few runs, so these figures are rough.
odds-chart = Each side's chance of winning, and how many turns the battle takes
odds-chart-lengths = Turns until it is decided
odds-winner = Winner
odds-chance = chance
odds-fate = Fate
odds-mean-left = Left, on average
odds-structure = structure
odds-integrity = integrity
odds-missiles = missiles
odds-power = power
odds-tubes = tubes
odds-fighters = fighters
odds-disabled = disabled
    .share = disabled { $share }
odds-destroyed = destroyed
    .share = destroyed { $share }
odds-escaped = escapes
    .share = escapes { $share }

## The terminal

cli-simulate = Play a scenario many times, and give its odds.
    .scenario = A scenario file, or the name of a stock scenario.
    .runs = How many battles to play.
    .turns = The turns after which an undecided battle is a draw.
    .seed = The same seed gives the same result (default: a new one).
    .cores = How many processor cores to use (default: all).
    .json = Print JSON instead of tables.
cli-simulate-playing = Playing
cli-simulate-runs = Runs: { $runs }. Seed: { $seed }. Margins are those of 95% confidence.
refusal-no-such-scenario = “{ $typed }” is neither a file nor a stock scenario. The stock ones are { $names }.
refusal-side-called-draw = A side called “draw” could not be told from a draw in the JSON. Give it another name.
