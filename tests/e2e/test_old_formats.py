"""What earlier releases stored opens whole. Each folder of `tests/fixtures` is a data folder that one of them wrote."""

import json
import shutil
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from proxy.evaluation.replay.journal import open_journal
from proxy.settings import Settings
from proxy.store.database import Store
from proxy.store.engines import database_url
from proxy.store.migrations.upgrade import FOLDER
from tests.support.harness import JUDGED_ROLE, assistant, user
from tests.support.judges import honest
from tests.support.processes import eventually


@pytest.fixture(params=sorted((Path(__file__).parents[1] / "fixtures").glob("format-*")), ids=lambda path: path.name)
def old(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "rolewatch-data")


def copy_to_postgresql(file, url):
    """Row for row, into the tables that the release which wrote the file would have made there."""
    source, store, tables = (
        create_engine(f"sqlite:///{file}"),
        Store(database_url(Settings(database_url=url))),
        MetaData(),
    )
    tables.reflect(source)
    with source.connect() as reading, store.engine.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", str(FOLDER))
        command.upgrade(config, reading.scalar(select(tables.tables["alembic_version"])))
        for table in tables.sorted_tables:
            numbered = table.name in ("calls", "judge_calls")
            rows = (
                reading.execute(select(*(each for each in table.c if not (numbered and each.name == "id"))))
                .mappings()
                .all()
            )
            if rows and table.name != "alembic_version":
                writing.execute(table.insert(), rows)
    source.dispose()
    store.engine.dispose()


@pytest.mark.parametrize(("shared", "person"), [(False, {}), (False, {"user": "u"}), (True, {"user": "u"})])
def test_a_store_opens_and_its_conversation_goes_on(old, serve, fake_llm, tmp_path, request, shared, person):
    (tmp_path / "role.yaml").write_text(JUDGED_ROLE, encoding="utf-8")
    flags = "--upstream", fake_llm(lambda call: "私が包みます。").url, "--role", "role.yaml"
    judge = "--judge-url", fake_llm(honest).url, "--judge-model", "j"
    if shared:
        copy_to_postgresql(old / "rolewatch.db", url := request.getfixturevalue("postgres").new_database())
        flags += "--database-url", url
    proxy = serve(*flags, *judge, env={"ROLEWATCH_RETENTION_DAYS": "0"})
    if not shared:  # The copy has no entry in PostgreSQL's queue.
        eventually(lambda: proxy.metric("rolewatch_judge_replies_total") == 1)  # Its pending job ends, in a new break.
    (chat,) = proxy.conversations()
    assert [len(turn["alternatives"]) for turn in chat["turns"]] == [0, 0, 1, 0]
    assert chat["turns"][1]["attempts"] == ["persona_override"]
    assert [each["evidence"] for each in chat["turns"][1]["findings"] if each["verdict"] == "fail"] == ["俺"]
    assert chat["summary"]["breaks"][0] == {"turn": 2, "rules": ["pronoun"], "outcome": "recovered", "ended_turn": 3}
    for page in ("/conversations/kept", "/conversations/kept/suite.zip", "/replays/first"):
        assert proxy.http.get(page).status_code == 200

    history = [message for turn in chat["turns"] for message in (user(turn["user"]), assistant(turn["assistant"]))]
    proxy.chat([*history, user("これをください")], **person)
    proxy.settle(1)
    assert [(len(each["turns"]), each["users"]) for each in proxy.conversations()] == [(5, [*person.values()])]
    assert proxy.metric("rolewatch_breaks_total") == (not shared)  # The old one is not counted again.


def test_marks_and_a_run_folder_open(old, cli):
    marks = json.loads(cli("judge", "agreement", "--json").stdout)["marks"]
    assert marks["deterministic"]["rules"]["pronoun"]["count"] == 1
    (row,) = json.loads(cli("leaderboard", old / "runs/first", "--json").stdout)["leaderboard"]
    assert (row["model"], row["major"], row["scenarios"]) == ("scripted", 1, 1)
    assert len(open_journal(old / "runs/first").entries) == 5
