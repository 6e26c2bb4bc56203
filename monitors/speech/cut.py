"""Cuts a reply, once, by who is speaking."""

from monitors.reply import Reply
from monitors.speech.markup import strip_markup
from monitors.speech.segments import Speech
from rolepacks.schema import Role


def cut(reply: Reply, role: Role) -> Speech:
    return Speech(reply.text, tuple(strip_markup(reply.text, role.speech, reply.cut_off)))
