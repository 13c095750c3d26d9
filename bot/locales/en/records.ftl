## Logs and saved battles

command-battle-log = Get the battle's whole story, and a log whose dice can be checked
    .battle = An earlier battle of this channel (default: the latest)
command-battle-save = Save the battle as a scenario that loads again
    .battle = An earlier battle of this channel (default: the latest)

log-so-far = **{ $title }**, so far: the story, and the log as JSON. Its dice can be checked once the battle has ended.
log-ended = **{ $title }**: the whole story, and the log as JSON. To check every die, run `zafarrancho verify { $file }`
log-title = { $title } · After-action report
log-title-so-far = { $title } · The battle so far
log-facts =
    From { $start } to { $end } (UTC)
    { $count ->
        [0] No GM
       *[other] GM: { $gms }
    } · dice rolled: { $dice } · steps undone: { $undone }
log-undone = UNDONE: this did not stand
saved = **{ $title }**, as it stands, with any contacts and reserves but no secret orders. To play on from here, give this file to `/battle new` and seat the players again.
refusal-unknown-past-battle = No battle called “{ $typed }” has been fought in this channel.
refusal-log-too-big = Even zipped, this battle's log is past the { $limit } MB that I can attach.
refusal-too-much-pending = The file has { $count } missiles, hits and blow-up dice still to be settled, and the limit is { $limit }.
refusal-sighting-turn-phase = Turn 1, the sighting turn, has no phase after “manoeuvre”.
refusal-fire-needs-name = A fire needs a “name” or a “system”.

## zafarrancho verify

cli-verify = Play a battle again from its JSON log, and check every die and result. Exits 0 if they are true, 1 if not, and 2 if the file cannot be checked.
    .log = The .json or .zip file from /battle log.
    .hash = The SHA-256 that the bot posted when the battle started.
cli-verify-passed =
    Verified: every die in “{ $title }” follows from its seed.
    Dice: { $dice }, in { $rolls } rolls. In steps that were undone: { $undone_dice }.
cli-verify-hash-agrees = The seed is the one that was sealed by the hash you gave.
cli-verify-compare = Compare the seed's hash with the one posted when the battle started, or give that one with --hash: { $hash }
cli-verify-failed = FAILED: { $cause }
cli-verify-bad-hash = --hash takes the 64 letters and digits that the bot posted when the battle started.
refusal-log-foreign = That is not a battle's log. Use the .json file that `/battle log` gives.
refusal-log-not-json = The file stops being valid JSON at line { $line }, column { $column }. Download it again with `/battle log`.
refusal-log-bad-archive = That zip file is damaged or locked. Download it again with `/battle log`.
refusal-log-repeated-key = The key “{ $key }” comes twice in one object, which no log does.
refusal-log-version = That log has version { $found }, and this Zafarrancho reads version { $known }. Upgrade it.
refusal-log-other-game = That log is of a game that this Zafarrancho does not know: “{ $game }”. Upgrade it.
refusal-log-damaged = The log is damaged: { $place } is missing, or is not what it should be.
refusal-log-unfinished = That log has no seed, as its battle had not ended. Ask for `/battle log` again once it has.
refusal-log-wrong-seed = the seed is not the one whose hash was announced at the start.
refusal-log-wrong-hash = the seed's hash is not the one you gave. It is { $hash }
refusal-log-altered = in step { $step } (turn { $turn }), die { $die } of the battle ({ $purpose }) shows { $face }, but the seed gives { $true }.
refusal-log-out-of-place = in step { $step } (turn { $turn }), a roll ({ $purpose }) starts at die { $first } where die { $due } was due. A roll was dropped, added or moved.
refusal-log-bad-event = in step { $step } (turn { $turn }), { $place } is not as this version of the game writes it.
refusal-log-wrong-total = the log holds { $found } dice, but the battle rolled { $stated }.
refusal-log-cut-short = the battle's first or last step is missing.
refusal-log-step-missing = step { $step } is missing or out of place.
refusal-log-wrong-undo = step { $step } (turn { $turn }) and the undos disagree on whether it was taken back.
log-part = Part { $number } of { $parts }. Keep them all in one folder: `zafarrancho verify` and 7-Zip open the whole zip from the first.
refusal-workers-busy-user = You already have { $limit } heavy jobs under way (files, odds or long logs), which is the limit. Try again when one has finished.
refusal-workers-busy-server = This server already has { $limit } heavy jobs under way (files, odds or long logs), which is the limit. Try again in a minute.
refusal-too-many-entries = “{ $key }” has { $count } entries, and the limit is { $limit }.
refusal-out-of-phase = A battle has no “{ $key }” when its “phase” is “{ $phase }”. Leave them out, or set “phase” to: { $options }.
refusal-log-does-not-follow = in step { $step } (turn { $turn }), { $place } is { $found }, but the seed and the orders give { $true }.
refusal-log-unplayable = step { $step } (turn { $turn }) cannot be played from the state before it.
refusal-log-wrong-end = at the end, { $place } is { $found }, but the battle leads to { $true }.
refusal-log-wrong-edition = the log and its steps disagree on which version wrote them.
refusal-log-edited = every die and result follows, but something in step { $step } (turn { $turn }) has changed since the log was written.
cli-verify-replayed-whole = All { $steps } steps were played again: every result, and the final state, follows from the seed, the orders and the GM's edits.
cli-verify-replayed-in-part = The first { $replayed } of { $steps } steps were played again. Another edition of the rules played the rest, so only their dice were checked.
cli-verify-replayed-none = Only the dice were checked: the battle began under another edition of the rules, so it cannot be played again.
