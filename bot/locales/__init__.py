"""Every text that a user sees, in Spanish and English: one Fluent file a subject."""
