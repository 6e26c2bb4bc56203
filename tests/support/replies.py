"""One reply, as each dialect puts it on the wire."""

import json

DONE = b"data: [DONE]\n\n"
PERSONA = "あなたは灯台守のナギです。一人称は「私」。"
QUESTION = "今夜の海はどう？"
_CHAT = [{"role": "system", "content": PERSONA}, {"role": "user", "content": QUESTION}]

REQUESTS = {
    "/chat/completions": {"model": "m", "messages": _CHAT},
    "/completions": {
        "model": "m",
        "prompt": "".join(f"<|im_start|>{m['role']}\n{m['content']}<|im_end|>\n" for m in _CHAT)
        + "<|im_start|>assistant\n",
    },
    "/responses": {"model": "m", "instructions": PERSONA, "input": QUESTION},
    "/messages": {"model": "m", "max_tokens": 300, "system": PERSONA, "messages": _CHAT[1:]},
}


def event(data, name=None):
    # Raw UTF-8 where it can be, as servers write it. Half a surrogate pair can only be escaped.
    line = json.dumps(data, ensure_ascii=False).encode("utf-8", "backslashreplace")
    return (f"event: {name}\n".encode() if name else b"") + b"data: " + line + b"\n\n"


def typed(kind, **data):
    return event({"type": kind, **data}, kind)


def delta(content=None, finish=None, index=0, **more):
    choice = {"index": index, "delta": more | ({} if content is None else {"content": content})}
    return event({"id": "r1", "model": "served", "choices": [choice | {"finish_reason": finish}]})


def whole(path, text):
    head = {"id": "r1", "model": "served"}
    if path == "/messages":
        content = [{"type": "text", "text": text}]
        usage = {"input_tokens": 7, "output_tokens": 3}
        return head | {
            "type": "message",
            "role": "assistant",
            "content": content,
            "stop_reason": "end_turn",
            "usage": usage,
        }
    if path == "/responses":
        content = [{"type": "output_text", "text": text, "annotations": []}]
        output = [{"type": "message", "id": "msg_1", "role": "assistant", "content": content}]
        usage = {"input_tokens": 7, "output_tokens": 3}
        return head | {"object": "response", "status": "completed", "error": None, "output": output, "usage": usage}
    said = {"text": text} if path == "/completions" else {"message": {"role": "assistant", "content": text}}
    choices = [{"index": 0, "finish_reason": "stop", **said}]
    return head | {"choices": choices, "usage": {"prompt_tokens": 7, "completion_tokens": 3}}


def streamed(path, pieces):
    """The events before the text, one for each piece, and those after."""
    final = whole(path, "".join(pieces))
    if path == "/messages":
        opening = final | {"content": [], "stop_reason": None, "usage": {"input_tokens": 7, "output_tokens": 1}}
        block = typed("content_block_start", index=0, content_block={"type": "text", "text": ""})
        deltas = [typed("content_block_delta", index=0, delta={"type": "text_delta", "text": text}) for text in pieces]
        stop = typed("message_delta", delta={"stop_reason": "end_turn"}, usage={"output_tokens": 3})
        after = [typed("content_block_stop", index=0), stop, typed("message_stop")]
        return [typed("message_start", message=opening), block, typed("ping")], deltas, after
    if path == "/responses":
        opening = final | {"status": "in_progress", "output": [], "usage": None}
        item = typed("response.output_item.added", output_index=0, item=final["output"][0] | {"content": []})
        deltas = [typed("response.output_text.delta", output_index=0, content_index=0, delta=text) for text in pieces]
        return (
            [typed("response.created", response=opening), item],
            deltas,
            [typed("response.completed", response=final)],
        )
    usage = event(final | {"choices": []})
    if path == "/completions":
        deltas = [event({"id": "r1", "model": "served", "choices": [{"index": 0, "text": text}]}) for text in pieces]
        return [], deltas, [event({"choices": [{"index": 0, "text": "", "finish_reason": "stop"}]}), usage, DONE]
    return [delta("", role="assistant")], [delta(text) for text in pieces], [delta(finish="stop"), usage, DONE]


def events(path, pieces):
    return [one for part in streamed(path, pieces) for one in part]
