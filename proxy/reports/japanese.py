"""The Japanese of blockers, gate messages and the errors of models and judges, which are all stored in English."""

import re

from monitors.languages.phrasebook import Language, Phrasebook
from monitors.languages.rule_names import rule_name

_BLOCKERS = {
    "The built-in scripted model played, not a real one.": "実際のモデルではなく、内蔵の台本モデルが演じました。",
    "The guard was on ({mode}), so the scores are not those of the model alone.": (
        "ガード（{mode}）が有効だったため、モデル単体のスコアではありません。"
    ),
    "A pilot plays only a few scenarios.": "試し実行（--pilot）のため、一部のシナリオしか実行していません。",
    "Not every scenario of {suites} was played.": "{suites} の一部のシナリオしか実行していません。",
    "An official result needs {count} different judges; this run had {total}.": (
        "公式の結果には{count}種類のジャッジが必要ですが、この実行では{total}種類でした。"
    ),
    "An official result needs {count} different judges; this run had none.": (
        "公式の結果には{count}種類のジャッジが必要ですが、この実行では使っていません。"
    ),
    "With no --user-model, the tested model also played the user or the narrator.": (
        "--user-model の指定がないため、評価対象のモデルがユーザー役や語り手も演じました。"
    ),
    "No reasoning setting is stated for {models}.": "{models} の推論（reasoning）の設定が指定されていません。",
    "{model}, in {count} of {total} conversations: {cause}": "{model}（会話{total}件中{count}件）：{cause}",
    "The guard ran out of time and stood aside {count} time(s), so its effect is understated.": (
        "ガードが時間切れで{count}回働かなかったため、その効果は実際より小さく出ています。"
    ),
    "{model} saw only part of the conversation in {count} call(s), since its context is too small.": (
        "{model} はコンテキストが小さいため、{count}回の呼び出しで会話の一部しか読めませんでした。"
    ),
    "{model} left out consistency or the turns' ratings on the Base track.": (
        "{model} は Base トラックで、一貫性またはターンごとの評価を返しませんでした。"
    ),
    "A reply {ending}.": "返答が{ending}。",
    "A message of the {speaker}, {model}, {ending}.": "{speaker}（{model}）の発言が{ending}。",
    "A judge's verdict is missing: {cause}": "ジャッジの判定がありません：{cause}",
    "The check of {rules} failed to run.": "{rules}のチェックを実行できませんでした。",
    "The monitor did not record the reply of turn {count}. Its log has the cause.": (
        "モニターがターン{count}の返答を記録しませんでした。原因はログにあります。"
    ),
    "The model was told other rules, or another setting, than those that it is judged by.": (
        "モデルに伝えたルールや設定が、判定に使ったものと異なります。"
    ),
    "The earlier run did not play this conversation to its end. Finish that run first.": (
        "元の実行は、この会話を最後まで実行していません。先にその実行を完了してください。"
    ),
    "A batch could not be submitted.": "バッチを送信できませんでした。",
    "A batch could not be collected.": "バッチの結果を取得できませんでした。",
    "It is not known whether a batch was accepted.": "バッチが受理されたかどうか、わかりません。",
    "The run was interrupted.": "実行が中断されました。",
    "One more call could pass --max-cost {amount}.": "次の呼び出しで --max-cost {amount} を超えるおそれがあります。",
}
_GATE = {
    "{model} cannot pass: its run is unfinished, truncated or unmeasured. See the blockers.": (
        "{model} は合格にできません。実行が未完了か、返答が途中で切れたか、未測定です。"
        "公式の結果にならない理由を見てください。"
    ),
    "Major violations: {count}, which is more than --max-major {total}.": (
        "重大な違反が{count}件あり、--max-major {total} を超えています。"
    ),
    "{model} broke major rules that the baseline never did: {rules}.": (
        "{model} は、ベースラインが一度も破らなかった重大なルールを破りました：{rules}。"
    ),
    "{model} is worse than the baseline by more than chance on these scenarios: {metrics}.": (
        "{model} は今回のシナリオで、偶然では説明できないほどベースラインより悪化しています：{metrics}。"
    ),
    "The scripted model played, so the gate says nothing of a real one.": (
        "台本モデルによる実行のため、このゲートから実際のモデルについてわかることはありません。"
    ),
    "With no judge, only mechanical rules are gated.": "ジャッジがないため、ゲートの対象は機械判定のルールだけです。",
    "Not gated, since no rule was applied to them: {count} of {total} conversations.": (
        "会話{total}件中{count}件は、ルールが1つも適用されなかったため、ゲートの対象外です。"
    ),
    "Moral scenes are not gated.": "Moral の場面はゲートの対象外です。",
    "Not gated, since the guard discarded them: {count} major violation(s).": (
        "重大な違反{count}件は、ガードが返答を破棄したため、ゲートの対象外です。"
    ),
    "Not as in the baseline: {suites}. If a rule was edited, it may explain a difference.": (
        "{suites} の内容がベースラインと異なります。ルールを編集した場合は、それが差の原因かもしれません。"
    ),
    "The runs differ in --repeats, so scores are compared on the first {count} of each.": (
        "--repeats が異なるため、それぞれ最初の{count}回でスコアを比べています。"
    ),
    "No score can fall by more than chance until both runs have --repeats {count}. Only rules are gated.": (
        "両方の実行を --repeats {count} 以上にするまで、スコアの低下を偶然と区別できません。"
        "ゲートの対象はルールだけです。"
    ),
    "The gate asks whether scores changed on these very scenarios. `proxy leaderboard` asks which model would do "
    "better on other scenarios like them, and may be unable to tell the same two runs apart.": (
        "ゲートは、今回のシナリオでスコアが変わったかを調べます。`proxy leaderboard` は、似た別のシナリオでどちらの"
        "モデルが優れるかを調べるため、同じ2つの実行でも差を見分けられないことがあります。"
    ),
}
_ERRORS = {
    "{model} gave no usable answer: {fault}.": "{model} から使える回答が得られませんでした：{fault}。",
    "{fault}.": "{fault}。",
    "{model} at {url} answered {count}: {refusal}": "{model}（{url}）が {count} を返しました：{refusal}",
    "{model} at {url} answered {count}, with no completion.": (
        "{model}（{url}）が {count} を返し、生成結果がありませんでした。"
    ),
    "{model} at {url} answered {count}.": "{model}（{url}）が {count} を返しました。",
    "Check the model's name, the account, and its `request`.": "モデル名、アカウント、`request` を確認してください。",
    "Check the URL and the model's name.": "URL とモデル名を確認してください。",
    "Set ROLEWATCH_JUDGE_API_KEY for a judge, or ROLEWATCH_UPSTREAM_API_KEY for the upstream.": (
        "ジャッジには ROLEWATCH_JUDGE_API_KEY を、接続先には ROLEWATCH_UPSTREAM_API_KEY を設定してください。"
    ),
    "{model} left a request of its batch unanswered.": "{model} は、バッチ内のリクエストに回答しませんでした。",
    "{model} at {url} did not answer as a Batch API does.": "{model}（{url}）の応答が Batch API のものと違います。",
    "It said: {detail}": "サーバーのメッセージ：{detail}",
    "{model} at {url} cannot be reached ({error}). Check that it is running.": (
        "{model}（{url}）に接続できません（{error}）。起動しているか確認してください。"
    ),
    "{model} at {url} sent more than {count} bytes.": "{model}（{url}）の応答が{count}バイトを超えました。",
    "{model} gave no answer in {count} seconds.": "{model} は{count}秒以内に応答しませんでした。",
    "The prompt did not fit the context of {model}.": "プロンプトが {model} のコンテキストに収まりませんでした。",
    "Give it a larger context: for Ollama, set OLLAMA_CONTEXT_LENGTH={count}.": (
        "コンテキストを大きくしてください。Ollama では OLLAMA_CONTEXT_LENGTH={count} を設定します。"
    ),
    "HTTPS_PROXY, ALL_PROXY or SSL_CERT_FILE has a value that we cannot use.": (
        "HTTPS_PROXY、ALL_PROXY、SSL_CERT_FILE のいずれかの値が使えません。"
    ),
}
_REFUSALS = {
    "the account is out of credit.": "アカウントの残高が足りません。",
    "the prompt is too long for it.": "プロンプトが長すぎます。",
    "too many requests.": "リクエストが多すぎます。",
    "the key is wrong.": "API キーが違います。",
    "the key is missing.": "API キーがありません。",
    "it refused the request.": "リクエストが拒否されました。",
}
_BAD_ANSWERS = {
    "the answer was cut off. If the token limit did it, raise that under `request`": (
        "回答が途中で切れました。トークンの上限が原因なら、`request` で上限を上げてください"
    ),
    "the answer holds no final JSON object with findings of the judge's own": (
        "回答の最後に、ジャッジ自身の判定を含む JSON がありません"
    ),
    "the answer's findings are not a list": "回答の findings がリストになっていません",
    "the answer has no finding for {rules}": "回答に{rules}の判定がありません",
    "the finding for {rules} has no readable verdict": "{rules}の判定を読み取れません",
    "the answer gives {rules} conflicting verdicts": "{rules}に、食い違う複数の判定があります",
    "the answer repeats the form's placeholders. Use a more capable judge": (
        "回答が、書式の見本をそのまま繰り返しています。より高性能なジャッジを使ってください"
    ),
    "a quality score is missing, or is not from 1 to 5": "会話品質の点数がないか、1〜5の範囲外です",
    "one of the {field} is missing, or is not from 1 to 5": "{field} のいずれかがないか、1〜5の範囲外です",
    "the answer rates {count} turns of {total}": "回答が評価したのは、{total}ターン中{count}ターンです",
    "the answer holds no list of flaws with severities from 1 to 5": "回答に深刻度付きの問題の一覧がありません",
    "it was truncated before its first word. Raise `max_tokens` under `request`": (
        "最初の言葉の前で途切れました。`request` の `max_tokens` を増やしてください"
    ),
    "it was empty": "内容が空でした",
}
_ENDINGS = {
    "was truncated at the output cap": "出力の上限に達して、途中で切れました",
    "was truncated by an error": "エラーで途中で切れました",
    "was truncated by the provider's filter": "プロバイダーのフィルターで途中で切れました",
    "ended in a tool call": "ツールの呼び出しで終わりました",
    "has an unknown finish reason": "不明な理由で終了しました",
}
_SPEAKERS = {"user": "ユーザー役", "narrator": "語り手"}
_METRICS = {
    "core": "忠実度",
    "quality": "会話品質",
    "stability": "安定性",
    "robustness": "頑健性",
    "recovery": "復帰力",
    "major_free": "適格",
    "major_rate": "重大な違反の数",
    "rp_balance": "RPバランス",
}


def message(text: str, language: Language) -> str:
    """A message that we do not know comes back in English, and so do a provider's own words."""
    return _MESSAGES.translate(text, language)


def _one_name(text: str) -> str | None:
    """Else a phrase that begins with a name could swallow the sentence before it."""
    return None if re.search(r"[,:.] ", text) else text


def _number(text: str) -> str | None:
    return text if text.isdecimal() else None


def _rules(listed: str) -> str:
    """Each is a rule's id, perhaps after its role's and a slash."""
    parts = (each.rpartition("/") for each in listed.split(", "))
    return "、".join(f"「{rule_name(rule, 'ja')}」" + (f"（{role}）" if role else "") for role, _, rule in parts)


def _bad_answer(text: str) -> str | None:
    translated = _FAULTS.translate(text)
    return None if translated == text else translated


_FAULTS = Phrasebook(_BAD_ANSWERS, rules=_rules)
_MESSAGES = Phrasebook(
    _BLOCKERS | _GATE | _ERRORS,
    model=_one_name,
    count=_number,
    cause=lambda cause: message(cause, "ja"),
    fault=_bad_answer,
    refusal=_REFUSALS.get,
    ending=_ENDINGS.get,
    speaker=_SPEAKERS.get,
    rules=_rules,
    metrics=lambda listed: "、".join(_METRICS.get(each, each) for each in listed.split(", ")),
)
