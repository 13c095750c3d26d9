refusal-off-the-field = **{ $name }** is no longer on the field: { $status_term }.
