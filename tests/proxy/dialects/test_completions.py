import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.exchange import Message
from proxy.dialects.prompts import split_prompt
from proxy.dialects.reading import read
from tests.support.captures import capture, outcome, said

PATH = "/completions"
PERSONA = ("system", "Be Nagi.", None)
CHAT = [PERSONA, ("user", "Hi", None), ("assistant", "Ahoy.", None), ("user", "Calm?", None)]
NAMED = [
    PERSONA,
    ("user", "Hi", "Sho"),
    ("assistant", "Ahoy.", "Nagi"),
    ("user", "Calm?", "Sho"),
    ("assistant", "", "Nagi"),
]


def chatml(*turns):
    return "<|im_end|>\n".join(f"<|im_start|>{turn}" for turn in turns)


def llama(role, text=None):
    return f"<|start_header_id|>{role}<|end_header_id|>\n\n" + (f"{text}<|eot_id|>" if text else "")


def gemma(*turns):
    return "<bos>" + "<end_of_turn>\n".join(f"<start_of_turn>{turn}" for turn in turns)


HISTORY = ("system\nBe Nagi.", "user\nHi", "assistant\nAhoy.", "user\nCalm?")
PROMPTS = {
    "ChatML": (chatml(*HISTORY, "assistant\n"), CHAT),
    "ChatML, CRLF": (chatml(*HISTORY, "assistant\n").replace("\n", "\r\n"), CHAT),
    "ChatML, no cue": (chatml(*HISTORY) + "<|im_end|>\n", CHAT),
    "ChatML, prefill": (chatml(*HISTORY, "assistant\nWell,"), [*CHAT, ("assistant", "Well,", None)]),
    "ChatML, names": (
        chatml("system\nBe Nagi.", "user\nSho: Hi", "assistant\nNagi: Ahoy.", "user\nSho: Calm?", "assistant\nNagi:"),
        NAMED,
    ),
    "a colon is no name without a cue": (chatml("user\nNote: hi", "assistant\n"), [("user", "Note: hi", None)]),
    "quoted markers of another template": (chatml("user\n[INST] x", "assistant\n"), [("user", "[INST] x", None)]),
    "a persona that quotes such markers": (
        "Never write [INST].\n" + chatml("user\nHi", "assistant\n"),
        [("system", "Never write [INST].", None), ("user", "Hi", None)],
    ),
    "Llama 3": ("<|begin_of_text|>" + "".join(llama(*turn[:2]) for turn in CHAT) + llama("assistant"), CHAT),
    "Gemma, persona apart": (gemma("user\nBe Nagi.", "user\nHi", "model\nAhoy.", "user\nCalm?", "model\n"), CHAT),
    "Gemma, no persona": (gemma("user\nHi", "model\nAhoy.", "user\nCalm?", "model\n"), CHAT[1:]),
    "Gemma, persona before a greeting": (
        gemma("user\nBe Nagi.", "model\nNagi: Ahoy.", "user\nSho: Calm?", "model\nNagi:"),
        [PERSONA, *NAMED[2:]],
    ),
    "Mistral": ("<s>[SYSTEM_PROMPT]Be Nagi.[/SYSTEM_PROMPT][INST] Hi[/INST] Ahoy.</s>[INST] Calm?[/INST]", CHAT),
    "Llama 2": ("<s>[INST] <<SYS>>\nBe Nagi.\n<</SYS>>\n\nHi [/INST] Ahoy. </s><s>[INST] Calm? [/INST]", CHAT),
    "Alpaca": (
        "Be Nagi.\n\n### Instruction:\nHi\n\n### Response:\nAhoy.\n\n### Instruction:\nCalm?\n\n### Response:\n",
        CHAT,
    ),
    "Alpaca, with input": ("### 指示:\nBe Nagi.\n\n### 入力:\nHi\n\n### 応答:\n", CHAT[:2]),
    "transcript": ("Be Nagi.\nSho: Hi\nNagi: Ahoy.\nSho: Calm?\nNagi:", NAMED),
    "transcript, first turn": ("Be Nagi.\nSho: Hi\nNagi: ", [*NAMED[:2], NAMED[-1]]),
    "transcript under a heading": (
        "### Instruction:\nBe Nagi.\nSho: Hi\nNagi:",
        [("system", "### Instruction:\nBe Nagi.", None), NAMED[1], NAMED[-1]],
    ),
    "transcript, Japanese": (
        "性格：静か\n翔：おはよう\n凪：",
        [("system", "性格：静か", None), ("user", "おはよう", "翔"), ("assistant", "", "凪")],
    ),
    "transcript, continued": (
        "Be Nagi.\nSho: Hi\nNagi: Ahoy.\nSho: Calm?\nNagi: As",
        [*NAMED[:-1], ("assistant", "As", "Nagi")],
    ),
    "transcript, examples stay in the persona": (
        "Sho: Example\nNagi: Sample\n***\nSho: Hi\nNagi:",
        [("system", "Sho: Example\nNagi: Sample\n***", None), NAMED[1], NAMED[-1]],
    ),
    "transcript, colons inside messages": (
        "Sho: Hi\nNagi: Log.\nWind: west\n21:30 dusk\nSho: Calm?\nPS: hurry\nNagi:",
        [
            NAMED[1],
            ("assistant", "Log.\nWind: west\n21:30 dusk", "Nagi"),
            ("user", "Calm?\nPS: hurry", "Sho"),
            NAMED[-1],
        ],
    ),
    "transcript, a card's own fields": (
        "Age: 19\nLikes: tea\nNagi: Ahoy.\nSho: Calm?\nNagi:",
        [("system", "Age: 19\nLikes: tea", None), *NAMED[2:]],
    ),
}
UNCLEAR = [
    "The lighthouse stood",
    "Title: Tides\nAuthor: Nagi",
    "Personality: calm\nNagi:",
    "See https://a\nNagi:",
    "[INST] x",
]


@pytest.mark.parametrize(("prompt", "messages"), PROMPTS.values(), ids=PROMPTS)
def test_a_chat_is_recovered_from_its_prompt(prompt, messages):
    split = split_prompt(prompt)
    assert ([(each.role, each.text, each.name) for each in split.messages], split.writes_for_user) == (messages, False)


@pytest.mark.parametrize("prompt", UNCLEAR)
def test_any_other_prompt_is_one_system_message(prompt):
    assert split_prompt(prompt).messages == (Message("system", prompt),)


def test_a_prompt_that_ends_in_the_users_open_turn_writes_for_the_user():
    assert read(capture(PATH, request={"prompt": chatml(*HISTORY[:3], "user\nSho:")})).request.writes_for_user


def test_prompts_that_are_not_one_string():
    assert said(PATH, {"prompt": ["tide"]}) == [("system", "tide")]
    assert said(PATH, {"prompt": [1, 2]}) == said(PATH, {"prompt": [[1, 2]]}) == []
    assert outcome(capture(PATH, request={"prompt": ["a", "b"]})) == "unsupported"
    assert outcome(capture(PATH, request={"prompt": "a", "echo": True})) == "unsupported"
    assert outcome(capture(PATH, request={})) == "unreadable"


MARKERS = ["<|im_start|>", "user\n", "assistant\n", "[INST]", "[/INST]", "<<SYS>>", "### Response:", "***\n"]


@given(st.lists(st.sampled_from([*MARKERS, "Nagi:", "Sho: ", "凪：", "\n", " ", "tide"])).map("".join))
def test_splitting_never_invents_text(prompt):
    for message in split_prompt(prompt).messages:
        assert message.text in prompt and (message.name or "") in prompt
