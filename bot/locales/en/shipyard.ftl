## Commands

command-shipyard = Design, price and share this server's ships
command-shipyard-design = Open the designer. A size is enough to get a whole ship
    .name = What to call the design
    .size = 1 to 10, or up to 15 for a starbase
    .hull = The kind of ship (default: warship)
    .design = A design or stock class to start from
    .cargo_size = Up to the size; transports, tenders and starbases only
    .armour = Up to half the size
    .shield = Required with an interstellar drive
    .power = From the size to twice the size, and 10 at most
    .tubes = Missile tubes: up to twice the size
    .missiles = Up to 20 times the size, less 2 for each bay
    .lasers = Up to the size or the power, whichever is less
    .bays = Fighter bays: up to half of size minus tubes
    .fighters = Up to 3 for each bay
    .custom = Waive the usual limits, as for an alien ship
command-shipyard-show = Show a design's sheet and price, only to you
    .design = Which design
command-shipyard-list = List this server's designs and the stock classes
command-shipyard-delete = Delete a design, or all of one author's. Ships already in a battle stay as they are
    .design = Which design
    .author = Or all of this person's designs, once you confirm
command-shipyard-import = Add the designs of a spreadsheet
    .file = CSV, tab-separated text, .xlsx, .xls or .ods
    .replace = Replace designs of the same name without asking
command-shipyard-export = Download this server's designs as a spreadsheet
    .stock = The stock classes instead, as a template
choice-hull =
    .warship = { hull-warship }
    .patrol = { hull-patrol }
    .pinnace = { hull-pinnace }
    .shuttle = { hull-shuttle }
    .transport = { hull-transport }
    .tender = { hull-tender }
    .satellite = { hull-satellite }
    .starbase = { hull-starbase }
help-shipyard =
    - `/shipyard design` opens the designer. A size is enough: change what you like, and watch the limits and the price.
    - Saved designs are offered in `/ship add`, beside the stock classes.
    - `/shipyard list` and `/shipyard show` display them.
    - `/shipyard import` reads a spreadsheet, and `/shipyard export` writes one.
    - Only a design's author, or someone with Manage Server, can change or delete it.
    .title = Designing ships

## A design's sheet

design-summary = { $hull } · size { $size } · price { $price }
design-range = { $low }–{ $high }
design-fixed = only { $value }
design-required = required
design-optional = optional
design-total = **Price 💰 { $price }**
design-figures =
    Structure **{ $structure }** · manoeuvre **{ $manoeuvre }**
    One critical every { $threshold } damage
    Repair teams: { $teams }
    Crew: { $crew } · length: { $length } m
    Casualties a hit: { $dice }d6
design-hold = Cargo structure { $structure } · total size { $total }
design-interstellar = Interstellar drive
design-in-system = No interstellar drive
design-carries = Carries { $boats }
design-problems = Past the limits
design-author = Designed by { $author }.
design-stock = Stock class { $code }, with Zafarrancho's own values.
button-open-designer = Open in the designer
button-share-design = Show everyone

## The designer

designer-hint = Pick what to change in the first menu, and its value in the second.
design-new = New design
design-change = Change { $field }
design-effect = price { $price } · manoeuvre { $manoeuvre }
design-form-hull = Size, armour and power
design-form-weapons = Weapons
design-form-name = Save the design
design-would-replace = ⚠️ There is already a design called **{ $name }**. Replace it, or save this one under another name.
design-would-replace-newer = ⚠️ **{ $name }** has been saved again since you saw it. Replace that newer version, or save this one under another name.
design-unchanged = Nothing was saved: **{ $name }** is already here, with these same values.
design-saved = Saved **{ $name }**. `/ship add` now offers it.
design-deleted = Deleted **{ $name }**. Ships already in a battle stay as they are.
button-type-values = Type numbers…
button-waive-limits = Make custom
button-usual-limits = Usual limits
button-fit-limits = Fit to the limits
button-name-and-save = Name and save…
button-save-design = Save
button-save-as = Save as…
button-replace = Replace it
button-restore-design = Restore it
refusal-in-field = In { $field_term }:
refusal-design-gone = That design has been deleted.
refusal-blueprint-gone = That unsaved work is no longer kept. Run the `/shipyard` command again.
refusal-design-name-reserved = **{ $name }** is the code of a stock class. Save it under another name.
refusal-design-not-legal = **{ $name }** is past its limits, so it cannot be saved yet.
refusal-design-not-yours = { $count ->
    [one] The design { $names } is someone else's.
   *[other] The designs { $names } are other people's.
} Only its author, or someone with Manage Server, can change or delete a design. Nothing has changed.
refusal-design-is-stock = **{ $name }** is a stock class, and cannot be deleted.
refusal-designs-full = A server keeps at most { $limit } designs. This one has { $kept }, and that would add { $added }.
refusal-designs-author-full = Without Manage Server, one person keeps at most { $limit } designs here. You have { $kept }, and that would add { $added }. `/shipyard delete` makes room.

## Deleting an author's designs

designs-would-delete = ⚠️ Delete { $count ->
    [one] the one design
   *[other] all { $count } designs
} by { $author }? { $names }.
    This cannot be undone, but `/shipyard export` gives you a copy first.
designs-newer = Someone has saved newer work since I asked, so nothing has changed yet. Look again, and confirm.
designs-deleted = Deleted { $count ->
    [one] the one design
   *[other] { $count } designs
} by { $author }. Ships already in a battle stay as they are.
button-delete-designs = { $count ->
    [one] Delete it
   *[other] Delete all { $count }
}
refusal-design-or-author = Give either `design`, to delete one, or `author`, to delete all of that person's.
refusal-designs-not-yours = Only someone with Manage Server can delete another person's designs.
refusal-designs-none-by = { $author_user } has no designs on this server.

## The catalogue

designs-own = This server's designs: { $count }{ $pages ->
    [1] {""}
   *[other] {" "}· page { $page }/{ $pages }
}
designs-stock = Stock classes
designs-line = { $name } · size { $size } · 💰 { $price }
designs-pick = See a design's sheet
designs-none = This server has no designs of its own yet. `/shipyard design` makes one, and `/shipyard import` reads a spreadsheet.
button-designs-previous = Previous
button-designs-next = Next
button-designs-stock = Stock classes
button-designs-own = This server's designs

## Import and export

import-done = Imported
    .added = Added: { $count }
    .replaced = Replaced: { $count }
    .unchanged = Already here, and the same: { $count }
import-pending = Nothing imported yet
    .added = Would add: { $count }
    .replaced = Would replace: { $count }
    .unchanged = { import-done.unchanged }
import-refused = Nothing was imported
import-illegal = Designs past their limits: { $count }
import-illegal-hint = Fix these and send the file again. To waive a design's limits, put yes in a column headed “custom”.
import-warnings = Warnings: { $count }
import-more = and { $count } more
button-import-anyway = Import and replace
export-own = { $count ->
    [one] This server's one design.
   *[other] This server's { $count } designs.
} Edit the file as you like, and `/shipyard import` reads it back.
export-stock = The stock classes, as a template. Put your own ships in it and send it to `/shipyard import`.
