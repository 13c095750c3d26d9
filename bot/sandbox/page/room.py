"""A simulation and its people, with what a Discord client would remember for each of them."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import simcord
from simcord.backend.models import Message

from bot.locales.words import Words
from bot.sandbox.person import Answer, Person
from bot.sandbox.simulation import Simulation
from rules.refusal import Refusal


class Place(StrEnum):
    CHANNEL = "channel"
    DMS = "dms"


@dataclass
class Client:
    """One person's Discord. Every browser tab that is that person shares it."""

    person: Person
    read_up_to: dict[Place, int] = field(default_factory=lambda: dict.fromkeys(Place, 0))
    dismissed: set[int] = field(default_factory=set)
    form: tuple[Place, Answer] | None = None  # the last one that the bot opened

    def at(self, place: Place) -> Person:
        return self.person if place is Place.CHANNEL else self.person.by_dm


class Room:
    def __init__(
        self, simulation: Simulation, people: Sequence[Person], scenario: str = ""
    ) -> None:
        self.simulation, self.scenario = simulation, scenario
        self.id = secrets.token_hex(4)
        self.words = Words(simulation.language)
        self.clients = [Client(person) for person in people]
        self.commands_used: dict[int, str] = {}  # by the id of the message that answered
        self.lock = asyncio.Lock()  # simcord takes one action at a time
        self.drawing = asyncio.Lock()  # held by a view, so that the room cannot close under it
        self.closed = False
        self._changes = 0

    @property
    def people(self) -> list[Person]:
        return [client.person for client in self.clients]

    @property
    def version(self) -> str:
        """Differs whenever anyone's page may: the transcript has each of the bot's requests."""
        return f"{self.id}.{self._changes}.{len(self.simulation.env.backend.transcript)}"

    def changed(self) -> None:
        self._changes += 1

    def channel(self, client: Client, place: Place) -> simcord.ChannelHandle:
        if place is Place.CHANNEL:
            return self.simulation.channel
        return client.person.member.user.dm_channel

    def messages(self, client: Client, place: Place) -> list[Message]:
        """All that this person can see there, oldest first. Nothing else reaches their page."""
        stored = self.simulation.env.backend.messages.get(self.channel(client, place).id, {})
        return [
            message
            for message in stored.values()
            if message.visible_to(client.person.id) and message.id not in client.dismissed
        ]

    def message(self, client: Client, id: int) -> tuple[Place, Message]:
        for place in Place:
            for message in self.messages(client, place):
                if message.id == id:
                    return place, message
        raise Refusal("sandbox-out-of-date")

    def unread(self, client: Client, place: Place) -> list[Message]:
        return [one for one in self.messages(client, place) if one.id > client.read_up_to[place]]
