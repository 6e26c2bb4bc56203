from dataclasses import replace
from random import Random

import numpy as np
import pytest
from safetensors.numpy import load_file

from evals.training import sources
from evals.training.augmenting import Augmenter
from evals.training.corpus import read_corpus
from monitors.tags import Passage
from proxy.local_model.encoder import Encoder
from proxy.local_model.model import ADAPTER_FILE, SHIPPED
from proxy.local_model.windows import Tokenizer
from rolepacks import InputError
from tests.conftest import unavailable


@pytest.fixture(scope="module")
def torch():
    try:
        import torch
    except ImportError:
        unavailable("needs the extra `train`")
    torch.set_num_threads(1)
    return torch


def words(tagged):
    return [(tag.name, tagged.text[tag.start : tag.end]) for tag in tagged.tags]


def test_tags_nest_and_texts_run_over_lines(tmp_path):
    text = "@ Mia, Mimi | Sam\nU: Hi\nR: <ooc>Sorry,\n<call>Sam</call>.</ooc> Bye.\n\nT: Translate."
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    exchange, task = read_corpus(tmp_path / "a.txt")
    assert (exchange.names, exchange.user_names, task.has_persona) == (("Mia", "Mimi"), ("Sam",), False)
    assert words(exchange.reply) == [("call", "Sam"), ("ooc", "Sorry,\nSam.")]


@pytest.mark.parametrize("line", ["U: <name>Mia", "U: Mia</name>", "U: <ooc>Hi</ooc>", "R: Hi"])
def test_a_mistake_in_the_text_names_its_line(tmp_path, line):
    (tmp_path / "a.txt").write_text(f"@ Mia\n\n{line}\n", encoding="utf-8")
    with pytest.raises(InputError, match=r"a\.txt, line 3"):
        read_corpus(tmp_path / "a.txt")


def test_swapping_and_planting_keep_each_tag_on_its_words(shared_data):
    written, random = sources.written(), Random(0)
    augmenter = Augmenter(written)
    introductions = [
        each for each in written if each.reply and each.names and ("name", each.names[0]) in words(each.reply)
    ]
    swapped = [(each, new) for each in introductions if (new := augmenter.vary(each, random)).names]
    assert sum(old.names != new.names for old, new in swapped) > len(swapped) / 3
    assert all(("name", new.names[0]) in words(new.reply) for _, new in swapped)
    for real in sources.real(shared_data):
        assert set(words(real.reply)) <= set(words(augmenter.plant(real, random).reply))


def test_a_resumed_run_gives_the_same_adapter_as_an_unbroken_one(torch, base_model, tmp_path):
    from evals.training.training import Plan, train

    plan = Plan(sources.written()[:200], [], epochs=1, layers=1)
    first_half = load_file(train(plan, base_model, tmp_path / "resumed", stop_after=2))
    resumed = load_file(train(plan, base_model, tmp_path / "resumed", stop_after=4))
    unbroken = load_file(train(plan, base_model, tmp_path / "unbroken", stop_after=4))
    assert all(np.array_equal(resumed[name], unbroken[name]) for name in unbroken)
    assert (resumed["heads.bias"] != first_half["heads.bias"]).any()
    with pytest.raises(InputError, match="other text or settings"):
        train(replace(plan, seed=1), base_model, tmp_path / "resumed")


def test_onnx_runtime_agrees_with_pytorch_on_the_shipped_model(torch, base_model):
    from evals.training.network import Network
    from evals.training.training import LAYERS

    network = Network(base_model.weights, LAYERS).eval()
    network.trained = {name: torch.tensor(each).float() for name, each in load_file(SHIPPED / ADAPTER_FILE).items()}
    passage = Passage("reply", "ハルトくん、私は志乃。あなたの妻よ。", "君は誰？", ("雪乃",), ("ハルト",))
    (window,) = Tokenizer(base_model.tokenizer).windows(passage)
    expected = network(torch.tensor([window.inputs()]))[0].detach().numpy()
    found = Encoder(base_model.weights, SHIPPED / ADAPTER_FILE).logits(window.inputs())
    assert np.abs(found - expected).mean() < 0.2 * expected.std()
