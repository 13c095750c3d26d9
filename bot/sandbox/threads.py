"""Discord's rules for threads, which simcord stores but does not apply."""

from collections.abc import Mapping
from typing import Any

from simcord.backend import Backend, serializers
from simcord.backend.access import channel_accessible
from simcord.backend.errors import BackendError
from simcord.enums import ChannelType


def hide_private_threads(backend: Backend) -> None:
    """The gateway tells the bot nothing of a private thread that it is not in."""
    emit = backend.emit

    def if_visible(event: str, payload: Mapping[str, Any]) -> None:
        of_thread = event in ("THREAD_CREATE", "THREAD_UPDATE", "THREAD_MEMBERS_UPDATE")
        private = of_thread and payload["type"] == ChannelType.PRIVATE_THREAD
        if not private or channel_accessible(backend, int(payload["id"]), backend.bot_user.id):
            emit(event, payload)

    backend.emit = if_visible  # type: ignore[method-assign]


def add_bot(backend: Backend, thread: int) -> None:
    """Whoever is added to a thread is first sent the thread itself."""
    stored = backend.get_thread(thread)
    stored.thread_members[backend.bot_user.id] = backend.now_iso()
    payload = serializers.thread_payload(backend, stored)
    member = serializers.thread_member_payload(stored, backend.bot_user.id)
    backend.emit("THREAD_CREATE", {**payload, "member": member})
    backend.emit("THREAD_MEMBERS_UPDATE", {**payload, "added_members": [member]})


def set_state(backend: Backend, thread: int, *, archived: bool, locked: bool) -> None:
    backend.edit_channel(thread, {}, thread_metadata={"archived": archived, "locked": locked})


def require_unlocked(backend: Backend, channel: int) -> None:
    thread = backend.get_channel(channel).thread_metadata
    if thread and thread.locked:
        raise BackendError(403, 160005, "Thread is locked")


def reopen_if_archived(backend: Backend, channel: int) -> None:
    thread = backend.get_channel(channel).thread_metadata
    if thread and thread.archived:
        set_state(backend, channel, archived=False, locked=False)
