"""The sandbox as a page in the browser."""

from collections.abc import Callable

from bot.sandbox.demo import demo
from bot.sandbox.simulation import LOCALES


async def serve(
    scenario: str, language: str, port: int | None, opened: Callable[[str], None]
) -> None:
    """Serve on loopback until the page is closed or the task is cancelled."""
    async with (
        demo(scenario, language) as (simulation, gm, players),
        simulation.env.preview(
            simulation.channel,
            viewers=[person.member for person in (*players, gm)],
            layout="channel",
            locale=LOCALES[language],
            port=port,
        ) as preview,
    ):
        opened(preview.url)
        await preview.wait_closed()
