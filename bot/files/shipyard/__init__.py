"""Ship lists: spreadsheets and delimited text, as people really save them."""
