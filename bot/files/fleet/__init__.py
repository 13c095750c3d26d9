"""A fleet battle's scenario files."""
