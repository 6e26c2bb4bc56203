import asyncio
import select
import socket

from proxy.cli import wide_selector

MOST = 8


def test_more_sockets_are_served_than_one_select_takes(monkeypatch):
    real, asked = select.select, []

    def as_on_windows(readers, writers, failing, timeout):
        if max(len(readers), len(writers)) > MOST:
            raise ValueError("too many file descriptors in select()")
        asked.append(timeout)
        return real(readers, writers, failing, timeout)

    async def echo_through_each():
        pairs = [[await asyncio.open_connection(sock=end) for end in socket.socketpair()] for _ in range(2 * MOST)]
        has_answered = []
        for (_, writer), (reader, _) in pairs:
            asyncio.get_running_loop().call_later(0.001, writer.write, b"x")
            has_answered.append(await asyncio.wait_for(reader.read(1), 10))
        for _, writer in (end for pair in pairs for end in pair):
            writer.close()
        return has_answered

    monkeypatch.setattr(wide_selector, "MOST_SOCKETS", MOST)
    monkeypatch.setattr(select, "select", as_on_windows)
    with asyncio.Runner(loop_factory=wide_selector.new_event_loop) as runner:
        assert runner.run(echo_through_each()) == [b"x"] * 2 * MOST
    assert 0 < max(asked) < 1  # It neither spins, nor waits long on one group.
