"""An undo or a draw takes both players: the first to ask makes an offer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cogs.request import Request
from bot.table import policy
from bot.table.challenge import ending
from bot.views import challenge as cards
from rules.viewer import PUBLIC


@asynccontextmanager
async def asking_the_rival(request: Request, id: int) -> AsyncIterator[None]:
    """Around an undo or an end, which in a challenge is only an offer until the other agrees."""
    try:
        yield
    except policy.TakesBoth as needed:
        battle = await ending.offer(request.table, id, request.requester, needed.proposal)
        words = await request.public_words()
        await request.reply(request.words("challenge-offered"))
        card = cards.offer_card(battle.seen_by(PUBLIC), request.user, needed.proposal, words)
        await request.reply(card, private=False)
