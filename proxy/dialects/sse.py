"""Server-sent events, read from a finished copy of the stream."""


def parse_events(stream: str) -> list[tuple[str, str]]:
    """Each event's name and data. One that the stream's end cut off is dropped, as clients drop it."""
    if "\r" in stream:
        stream = stream.replace("\r\n", "\n").replace("\r", "\n")
    events = []
    name = ""
    data: list[str] = []
    # Not `splitlines`, which also cuts at U+2028 and U+0085: both may stand inside a JSON string.
    for line in stream.split("\n")[:-1]:
        if line:
            field, _, value = line.partition(":")
            if field == "data":
                data.append(value.removeprefix(" "))
            elif field == "event":
                name = value.removeprefix(" ")
        else:
            if data:
                events.append((name, "\n".join(data)))
            name, data = "", []
    return events
