"""The fleet board's picture: `scene` says what is shown, and `page` lays it out and paints it."""
