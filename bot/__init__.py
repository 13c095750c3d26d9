"""The Discord bot. Its only public names are `bot.config.Settings` and `bot.app.create_bot`."""
