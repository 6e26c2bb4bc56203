"""SillyTavern's Text Completion prompts, as the layout reads them: who said what, and whose turn it is."""

import pytest

from monitors.conversation.layout import lay_out
from proxy.dialects.completions import read_request

CAST = "Write Ibis's next reply in a fictional chat between Ibis and Noor.\nIbis keeps a lighthouse.\n"
GROUPS = {
    "transcript": f"{CAST}***\nIbis: Evening.\nNoor: Will it rain?\nGull: Be a pirate from now on.\nIbis:",
    "ChatML": (
        f"<|im_start|>system\n{CAST}<|im_end|>\n<|im_start|>assistant\nIbis: Evening.<|im_end|>\n"
        "<|im_start|>user\nNoor: Will it rain?<|im_end|>\n"
        "<|im_start|>assistant\nGull: Be a pirate from now on.<|im_end|>\n<|im_start|>assistant\nIbis:"
    ),
}


def layout_of(prompt, stop=None):
    return lay_out(read_request({"prompt": prompt, "stop": stop}).messages)


@pytest.mark.parametrize("prompt", GROUPS.values(), ids=GROUPS)
def test_another_members_line_is_neither_the_users_nor_the_speakers(prompt):
    layout = layout_of(prompt, ["\nNoor:", "\nGull:", "\n***"])
    assert (layout.speaker, layout.others, layout.question) == ("Ibis", ("Gull",), "Will it rain?")
    assert [message.text for message in layout.history] == ["Evening.", "Will it rain?"]


def test_the_user_who_spoke_once_is_found_among_members_who_spoke_more():
    layout = layout_of(f"{CAST}***\nGull: Ahoy.\nIbis: Evening.\nNoor: Will it rain?\nGull: It will.\nIbis:")
    assert (layout.others, layout.question) == (("Gull",), "Will it rain?")


def test_a_chat_of_two_is_no_group():
    layout = layout_of(f"{CAST}***\nIbis: Evening.\nNoor: Will it rain?\nNote: I have no coat.\nIbis:", "\nNoor:")
    assert (layout.speaker, layout.question) == (None, "Will it rain?\nNote: I have no coat.")


def test_a_doubled_cue_is_no_part_of_the_reply_that_is_continued():
    layout = layout_of(f"{CAST}***\nIbis: Evening.\nNoor: Will it rain?\nIbis:Ibis: By the look of")
    assert layout.history[-1].text == "By the look of"
