"""Reading a report as someone who wants its dice."""


async def with_dice(report, reader):
    """Its text, and then whatever is behind its Dice button."""
    if not report.control("dice"):
        return report.text
    return f"{report.text}\n{(await reader.press(report, 'dice')).text}"
