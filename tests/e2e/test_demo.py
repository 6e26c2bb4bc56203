import signal
import sys

import pytest

from tests.support.processes import Proxy, eventually


def test_the_demo_shows_breaks_and_recoveries_and_stays_up(serve, tmp_path):
    demo = serve(command="demo")
    eventually(lambda: "Ctrl-C" in demo.log)
    assert all(word in demo.log for word in ("scripted", "persona_override", "major", ">>"))
    assert demo.log.count("recovered") == demo.metric("rolewatch_recoveries_total", outcome="recovered") == 3
    assert [len(chat["turns"]) for chat in demo.conversations()] == [5, 5, 5]
    assert demo.http.get("/").status_code == demo.chat([{"role": "user", "content": "こんばんは"}]).status_code == 200
    demo.stop()
    assert demo.process.returncode == 0
    assert not (tmp_path / "rolewatch-data").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_does_not_wait_for_the_chats(tmp_path):
    demo = Proxy("--data-dir", "data", cwd=tmp_path, command="demo")
    try:
        eventually((tmp_path / "data" / "rolewatch.db").exists)
        demo.process.send_signal(signal.SIGINT)
        assert demo.process.wait(60) == 0
    finally:
        demo.stop()
    assert "recovered" not in demo.log and "Traceback" not in demo.log
