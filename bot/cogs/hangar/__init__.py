"""/hangar."""
