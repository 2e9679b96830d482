"""The text of a puzzle or a reply, from the values that trainers hold."""

import json
from collections.abc import Mapping
from typing import Any

# The second of each is ShareGPT's name.
USER = ("user", "human")
ASSISTANT = ("assistant", "gpt")
MESSAGE_KEYS = ("role", "content", "from")
MISSING = ("NoneType", "NAType", "NaTType")  # the last two are pandas'


class Record(str):
    """The JSON of a dict, which goes to the checker as an object and not as a string."""


def text_of(value: object, roles: tuple[str, ...]) -> str:
    """Return a value as text, which is empty if it is missing. Of a chat, that is the last message in one of the roles."""
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if type(value).__name__ in MISSING:
        return ""
    if hasattr(value, "tolist"):
        return text_of(value.tolist(), roles)
    messages = [item for item in (value if isinstance(value, (list, tuple)) else [value]) if _is_message(item)]
    if messages:
        return _last_said(messages, roles)
    try:
        text = json.dumps(value, default=_to_json, ensure_ascii=False)
    except (RecursionError, ValueError):  # it is too deep, holds itself, or has a number too long to print
        return ""
    return Record(text) if isinstance(value, dict) and roles == USER else text


def _is_message(value: object) -> bool:
    return isinstance(value, Mapping) and any(key in value for key in MESSAGE_KEYS)


def _last_said(messages: list[Any], roles: tuple[str, ...]) -> str:
    for message in reversed(messages):
        role = message.get("role", message.get("from"))
        if role is None or role in roles:
            return _content_text(message.get("content", message.get("value")))
    return ""


def _content_text(content: Any) -> str:
    """Return a message's text, which may be in parts, as in [{"type": "text", "text": "..."}]."""
    if isinstance(content, str):
        return content
    if hasattr(content, "tolist"):
        content = content.tolist()
    if not isinstance(content, (list, tuple)):
        return ""
    texts = [part.get("text") for part in content if isinstance(part, Mapping) and part.get("type") == "text"]
    return "\n".join(text for text in texts if isinstance(text, str))


def _to_json(value: object) -> object:
    if type(value).__name__ in MISSING:
        return None
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"want text, a chat, a list or an array, not {type(value).__name__}")
