"""A ship between battles: what it costs to mend or improve, and what it has done."""
