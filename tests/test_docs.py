import re
from pathlib import Path

import pytest
from typer.main import get_command

from docs.generate import generated
from proxy.catalogue.catalogue import Catalogue
from proxy.cli.main import COMMANDS, build
from proxy.settings import load_settings

ROOT = Path(__file__).resolve().parents[1]
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]
PROXY = get_command(build(COMMANDS))


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / name).read_text(encoding="utf-8"), re.DOTALL)


def test_generated_references_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m docs.generate"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), f"{target}#{anchor}"


@pytest.mark.parametrize("readme", ["README.md", "README.ja.md"])
def test_the_readme_lists_every_page(readme):
    text = (ROOT / readme).read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"docs/{page.name}" not in text] == []


def test_the_python_example_prints_its_violation(capsys):
    exec(examples("docs/architecture.md", "python")[0])
    assert "first_person fail 俺" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_their_flags_exist(page):
    text = page.read_text(encoding="utf-8").replace("\\\n", "")
    for line in re.findall(r"(?:^(?:\w+=\S+ )?|`|bin/|^ {4})proxy ([a-z][^`#\n]*)", text, re.MULTILINE):
        command, words = PROXY, line.split()
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= flags, line


def test_both_readmes_have_the_same_commands_and_links():
    def parts(name):
        text = (ROOT / name).read_text(encoding="utf-8")
        commands = [line.partition("#")[0].strip() for block in examples(name, "sh") for line in block.splitlines()]
        return commands, set(re.findall(r"`[^`\n]+`|\]\((?!README)[^)]+\)", text))

    assert parts("README.ja.md") == parts("README.md")


@pytest.mark.parametrize("page", ["configuration", "conversations", "judge", "replay"])
def test_example_settings_load(page, tmp_path):
    (tmp_path / "rolewatch.yaml").write_text(examples(f"docs/{page}.md", "yaml")[0], encoding="utf-8")
    assert load_settings(tmp_path / "rolewatch.yaml").model_fields_set


def test_the_example_pack_loads(tmp_path):
    files = ("pack.yaml", "roles/towa.yaml", "scenarios/rain.yaml")
    for name, text in zip(files, examples("docs/role-packs.md", "yaml"), strict=True):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert "own_name" in [rule.id for rule in Catalogue([str(tmp_path)], None).rulebooks["towa"].rules]
