"""Serializes a message in pieces, since protobuf refuses one of more than 2 GiB."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from google.protobuf.message import Message


@dataclass(frozen=True)
class Wire:
    """Wire bytes whose length is known before they are made."""

    size: int
    chunks: Callable[[], Iterator[bytes]]


def literal(data: bytes) -> Wire:
    return Wire(len(data), lambda: iter([data]))


def join(parts: Sequence[Wire]) -> Wire:
    return Wire(sum(part.size for part in parts), lambda: (chunk for part in parts for chunk in part.chunks()))


def varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + varint(number >> 7)


def splice(message: Message, field: str, bodies: Sequence[Wire]) -> Wire:
    """The message in field order, with the given bodies in place of one length-delimited field."""
    number = message.DESCRIPTOR.fields_by_name[field].number
    before, after = type(message)(), type(message)()
    before.CopyFrom(message)
    after.CopyFrom(message)
    for present, _ in message.ListFields():
        if present.number >= number:
            before.ClearField(present.name)
        if present.number <= number:
            after.ClearField(present.name)
    parts = [literal(before.SerializeToString(deterministic=True))]
    for body in bodies:
        parts += [literal(varint(number << 3 | 2) + varint(body.size)), body]
    return join([*parts, literal(after.SerializeToString(deterministic=True))])
