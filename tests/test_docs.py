import re
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

from docs.generate import generated
from proxy.catalogue.catalogue import Catalogue
from proxy.cli.main import COMMANDS, build
from proxy.settings import load_settings

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
GUIDE, REFERENCE = DOCS / "guide", DOCS / "reference"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])
TWINS = {ROOT / "README.md": ROOT / "README.ja.md"} | {
    page: GUIDE / "ja" / page.name for page in sorted(GUIDE.glob("*.md"))
}
PROXY = get_command(build(COMMANDS))


def name(page):
    return page.relative_to(ROOT).as_posix()


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", read(page), flags=re.DOTALL)


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", read(page), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link or picture that stays in the repository."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / target).resolve() if target else page, anchor) for target, anchor in found]


def test_generated_references_are_current():
    stale = [path.name for path, text in generated().items() if read(path) != text]
    assert not stale, "run: python -m docs.generate"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_and_pictures_lead_somewhere(page):
    for linked, anchor in links(page):
        assert linked.exists(), linked
        assert not anchor or anchor in anchors(linked), f"{linked}#{anchor}"


def test_the_index_lists_every_page():
    index = DOCS / "README.md"
    assert set(DOCS.rglob("*.md")) - {linked for linked, _ in links(index)} == {index}


def test_every_picture_is_shown_and_small():
    pictures = set(DOCS.rglob("*.png"))
    assert pictures == {linked for page in PAGES for linked, _ in links(page) if linked.suffix == ".png"}
    assert [each.name for each in pictures if each.stat().st_size >= 100_000] == []


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_commands_and_their_flags_exist(page):
    text = re.sub(r"\\\n|\n(?= +--)", "", read(page))
    for line in re.findall(r"(?:^(?:\w+=\S+ )?|`|bin/|Scripts\\|^ {4})proxy ([a-z][^`#\n]*)", text, re.MULTILINE):
        command, words = PROXY, line.split()
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= flags, line


@pytest.mark.parametrize("page", TWINS, ids=name)
def test_a_japanese_twin_has_the_same_commands_and_its_own_pictures(page):
    assert examples(TWINS[page], r"\w*") == examples(page, r"\w*")
    english, japanese = ([each.name for each, _ in links(one) if each.suffix == ".png"] for one in (page, TWINS[page]))
    assert japanese == [each.replace(".en.", ".ja.") for each in english]


@pytest.mark.parametrize("page", sorted(set(GUIDE.glob("*.md")) - {GUIDE / "connect-your-app.md"}), ids=name)
def test_the_guide_names_buttons_as_the_pages_do(page):
    """Bold words are the pages' own, except on the page about other apps' screens."""
    phrases = [pair for file in ROOT.glob("proxy/web/pages/ja/*.toml") for pair in tomllib.loads(read(file)).items()]
    for side, twin in enumerate((page, TWINS[page])):
        labels = {re.split("[:：]", pair[side])[0] for pair in phrases} | {"CSV"}
        assert set(re.findall(r"\*\*(.+?)\*\*", prose(twin))) - labels == set()


def test_ci_runs_the_readmes_test_command():
    (command,) = (block.strip() for block in examples(ROOT / "README.md", "sh") if "pytest" in block)
    assert command in read(ROOT / ".ci" / "run")


@pytest.mark.parametrize("page", ["api", "roles"])
def test_the_python_example_prints_its_violation(page, capsys):
    exec(examples(REFERENCE / f"{page}.md", "python")[0])
    assert "first_person fail 俺" in capsys.readouterr().out


@pytest.mark.parametrize("page", ["conversations", "judge", "models", "relay", "settings", "variants"])
def test_example_settings_load(page, tmp_path):
    (tmp_path / "rolewatch.yaml").write_text(examples(REFERENCE / f"{page}.md", "yaml")[0], encoding="utf-8")
    assert load_settings(tmp_path / "rolewatch.yaml").model_fields_set


def test_the_example_pack_loads(tmp_path):
    files = ("pack.yaml", "roles/towa.yaml", "scenarios/rain.yaml")
    for file, text in zip(files, examples(REFERENCE / "roles.md", "yaml"), strict=True):
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(text, encoding="utf-8")
    assert "own_name" in [rule.id for rule in Catalogue([str(tmp_path)], None).rulebooks["towa"].rules]
