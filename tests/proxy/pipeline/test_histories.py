from monitors.exchange import Message, Request
from proxy.pipeline.histories import CHARACTERS_KEPT, Histories


def test_long_prompts_push_out_the_oldest_histories():
    histories = Histories()
    request = Request("m", (Message("system", "a" * (CHARACTERS_KEPT // 3)),))
    for key in "abbbc":
        histories.remember(request, key, "はい")
    assert [key for key in "abc" if histories.restore(Request("m", (), previous_response_id=key)).messages] == [
        "b",
        "c",
    ]
