"""Answers in Ollama's and Gemini's own formats, and a stand-in that gives them."""

import json

from tests.support.fake_llm import Raw

GEMINI_USAGE = {"promptTokenCount": 7, "cachedContentTokenCount": 4, "candidatesTokenCount": 3, "thoughtsTokenCount": 5}


def ollama_events(pieces, *, generate=False):
    def event(text, thinking=""):
        message = {"role": "assistant", "content": text, "thinking": thinking}
        said = {"response": text, "thinking": thinking} if generate else {"message": message}
        return {"model": "served", "done": False} | said

    end = {"done": True, "done_reason": "stop", "prompt_eval_count": 7, "eval_count": 3}
    *earlier, last = pieces
    return [*([event("", "俺なら…")] if earlier else []), *map(event, earlier), event(last) | end]


def gemini_events(pieces):
    def event(*parts, **more):
        candidate = {"content": {"role": "model", "parts": list(parts)}} | more
        return {"candidates": [candidate], "modelVersion": "served", "responseId": "r1"}

    *earlier, last = pieces
    ending = event({"text": "俺なら…", "thought": True}, {"text": last}, finishReason="STOP")
    return [*(event({"text": piece}) for piece in earlier), ending | {"usageMetadata": GEMINI_USAGE}]


def as_lines(events):
    return "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in events).encode()


def as_array(events):
    return ("[" + ",\r\n".join(json.dumps(event, ensure_ascii=False, indent=2) for event in events) + "]").encode()


def as_sse(events):
    return "".join(f"data: {json.dumps(event, ensure_ascii=False)}\r\n\r\n" for event in events).encode()


def saying(script):
    """For `fake_llm`: says the script's lines in turn, in the form that each call asks for."""

    def answer(call):
        text = script.pop(0)
        pieces = [text[:2], text[2:]]
        if call.path.startswith("/api/"):
            events = ollama_events(pieces if call.body.get("stream", True) else [text], generate="prompt" in call.body)
            return Raw(body=as_lines(events), headers={"Content-Type": "application/x-ndjson"})
        if "alt=sse" in call.path:
            return Raw(body=as_sse(gemini_events(pieces)), headers={"Content-Type": "text/event-stream"})
        if ":streamGenerateContent" in call.path:
            return Raw(body=as_array(gemini_events(pieces)))
        return Raw(body=gemini_events([text])[0]) if ":generateContent" in call.path else text

    return answer
