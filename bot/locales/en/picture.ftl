## The fleet board's picture

picture-file = battle
picture-side = Side { $number }
picture-squadron = Squadron
picture-shield = shield
picture-fire = fire
picture-range = Range
picture-all-at = Range between all enemies
# For a cell too narrow for the word.
picture-letter-short = S
picture-letter-medium = M
picture-letter-long = L
picture-letter-sighting = •
picture-alt = The ships by side, with their structure.
picture-alt-brief = Ships still fighting, by side.
picture-alt-count = { $active } of { $ships }
picture-alt-nearest = The nearest enemies are at { $range }.
help-picture = The picture on a fleet board shows each ship's structure as a bar and its shield as a ring. Damaged systems are on amber labels, and fires on red ones with their power. For a range, find one ship's row and its enemy's column: the brighter the cell, the nearer they are. Tap the picture to zoom.
    .title = The picture
