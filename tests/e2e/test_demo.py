from tests.support.processes import eventually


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
