"""Designs as people see them: a sheet, the designer, the catalogue and an import."""
