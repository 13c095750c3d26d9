"""The sandbox's page: a small Discord client. `static/` is the half that runs in the browser."""
