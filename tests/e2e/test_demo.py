import re
import signal
import sys
from functools import partial

import pytest

from tests.support.processes import Proxy, eventually


def test_the_demo_shows_breaks_a_harmful_edit_and_a_better_shadow_and_stays_up(serve, tmp_path):
    demo = serve(command="demo")
    eventually(lambda: "Ctrl-C" in demo.log)
    assert all(word in demo.log for word in ("scripted", "persona_override", "major", ">>"))
    recovered = partial(demo.metric, "rolewatch_recoveries_total", outcome="recovered")
    assert demo.log.count("recovered") == recovered() - recovered(role="wren") == 3
    assert [len(chat["turns"]) for chat in demo.conversations()] == [3] * 40 + [5] * 3
    assert re.findall(r"^  (worse|better|unclear) ", demo.log, re.MULTILINE) == ["worse", "better"]
    variants = demo.http.get("/api/roles/wren/variants").json()["items"]
    assert sorted((each["shadow"], each["replies"]) for each in variants) == [(False, 60)] * 2 + [(True, 60)] * 2
    links = re.findall(r"http://127\S+/roles/\S+", demo.log)
    assert [demo.http.get(each).status_code for each in links] == [200, 200]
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
