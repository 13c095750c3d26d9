refusal-off-the-field = **{ $name }** ya no está en el campo de batalla: { $status_term }.
