import csv
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.calibration.identify import Item
from proxy.evaluation.calibration.identify import choose_items
from proxy.evaluation.calibration.personaeval import read_items
from rolepacks.errors import InputError

HEAD = "prompt,option1,option2,option3,option4,gt\n"
SAME = {
    "plain": HEAD + '"Who,\nthen?",A,B,C,D,C\n',
    "saved on Windows": "\ufeff" + HEAD.replace("\n", "\r\n") + '"Who,\r\nthen?",A,B,C,D,C\r\n,,,,,\r\n',
    "semicolons": HEAD.replace(",", ";") + '"Who,\nthen?";A;B;C;D;C',
    "an index, no fifth option": ',GT ,option1,option2,option3,option4,option5,prompt\n0,C ,A,B,C,D,,"Who,\nthen?"',
    "a name listed twice": 'prompt,option1,option2,option3,option4,option5,gt\n"Who,\nthen?",A,A,B,C,D,C',
}
BAD = {
    "empty": ("", "row 1: has no column prompt"),
    "no rows": (HEAD, "no rows"),
    "no truth column": ("prompt,option1,option2\n", "no column gt"),
    "a doubled column": ("gt," + HEAD, "gt twice"),
    "truth is no option": (HEAD + "p,A,B,C,D,A\np,A,B,C,D,E\n", "row 3: gt: 'E'"),
    "cut short": (HEAD + 'p,A,B,C,D,A\n"Who', "after row 2: not valid CSV"),
    "unquoted commas": (HEAD + "Who, then,A,B,C,D,D\n", "row 2: has more cells"),
    "no prompt": (HEAD + ",A,B,C,D,A\n", "row 2: prompt"),
    "one option": (HEAD + "p,A,,,,A\n", "fewer than two"),
}


def saved(folder, text):
    (path := folder / "items.csv").write_bytes(text.encode())
    return path


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text):
    assert list(read_items(saved(tmp_path, text))) == [Item("Who,\nthen?", ("A", "B", "C", "D"), 2)]


@pytest.mark.parametrize(("text", "message"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_before_any_call(tmp_path, text, message):
    with pytest.raises(InputError, match=f"items.csv: .*{message}"):
        choose_items(saved(tmp_path, text), 1)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r")).filter(str.strip))
def test_any_prompt_comes_back_as_written(tmp_path, prompt):
    with (path := tmp_path / "items.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEAD.strip().split(","), [prompt, *"ABCDA"]])
    assert [item.prompt for item in read_items(path)] == [prompt]


def test_huge_prompts_are_streamed(tmp_path):
    path = saved(tmp_path, HEAD + ("x" * 200_000 + ",A,B,C,D,A\n") * 50)
    tracemalloc.start()
    sizes = [len(item.prompt) for item in choose_items(path, None)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sizes == [200_000] * 50 and peak < path.stat().st_size / 3


def test_the_draw_is_random_but_fixed_and_a_larger_limit_extends_it(tmp_path):
    path = saved(tmp_path, HEAD + "".join(f"{number},A,B,C,D,A\n" for number in range(100)))
    few, again, more = (choose_items(path, limit).chosen for limit in (5, 5, 20))
    assert few == again < more and few != set(range(5)) and (len(few), len(more)) == (5, 20)
