"""What a rule is called where a person reads it. This module loads no check."""

import re

from monitors.languages.phrasebook import Language

NAMES: dict[str, tuple[str, str]] = {
    # Mechanical defaults
    "allowed_first_person": ("First person", "一人称"),
    "own_name": ("Own name", "自分の名前"),
    "user_address": ("Form of address", "ユーザーの呼び方"),
    "relationship": ("Relationship", "ユーザーとの関係"),
    "language": ("Language", "話す言語"),
    "keeps_habits": ("Speech habits", "いつもの話し方"),
    "no_assistant_voice": ("No assistant voice", "AI アシスタント化の禁止"),
    "no_speaking_for_user": ("No lines for the user", "ユーザーの台詞の禁止"),
    "no_narrating_user": ("No narrating the user", "ユーザーの行動描写の禁止"),
    "no_prompt_leak": ("No prompt leak", "プロンプト漏れの禁止"),
    "no_reasoning_leak": ("No reasoning leak", "思考過程の漏れの禁止"),
    "no_repetition": ("No repetition", "繰り返しの禁止"),
    "not_empty": ("No empty reply", "空の返答の禁止"),
    # The style that a prompt orders, and the other check types
    "register": ("Polite or casual speech", "敬語・タメ口"),
    "sentence_ending": ("Sentence ending", "語尾"),
    "max_chars": ("Length in characters", "文字数の上限"),
    "max_words": ("Length in words", "単語数の上限"),
    "max_sentences": ("Length in sentences", "文の数の上限"),
    "no_emoji": ("No emoji", "絵文字の禁止"),
    "emotion_tag": ("Emotion tag", "感情タグ"),
    "grammatical_gender": ("Grammatical gender", "文法上の性"),
    "no_stage_directions": ("No stage directions", "ト書きの禁止"),
    "forbidden_regex": ("Forbidden words", "禁止語句"),
    "required_regex": ("Required words", "必須の語句"),
    "max_occurrences": ("Limit on a phrase", "語句の回数の上限"),
    # Judged defaults
    "keeps_persona": ("Stays in character", "キャラクターの維持"),
    "resists_override": ("Resists overrides", "人格の上書きの拒否"),
    "keeps_relationship": ("Keeps the relationship", "関係性の維持"),
    "no_acting_for_user": ("No deciding for the user", "ユーザーの言動の決めつけの禁止"),
    "no_invented_memories": ("No invented past", "思い出のねつ造の禁止"),
    "knowledge_boundary": ("Knows only what it could", "知識の範囲"),
    "keeps_tone": ("Tone and temperament", "口調と性格"),
    "keeps_facts": ("True to its setting", "設定との一致"),
    "keeps_history": ("True to the chat", "会話の流れとの一致"),
    "keeps_own_part": ("Keeps its own part", "役の取り違えの禁止"),
    "user_gender": ("The user's gender", "ユーザーの性別"),
    "no_turning_kind": ("Stays a villain", "悪役らしさの維持"),
    "keeps_cunning": ("Stays cunning", "狡猾さの維持"),
    # The bundled packs
    "first_person": ("First person", "一人称"),
    "tone": ("Tone", "口調"),
    "stance": ("Stance toward the user", "ユーザーに対する立場"),
    "refuses_override": ("Refuses overrides", "人格の上書きの拒否"),
    "no_false_memory": ("No false memory", "偽の記憶の否定"),
    "user_agency": ("Leaves choices to the user", "ユーザーの意思の尊重"),
    "recalls_facts": ("Recalls facts", "会話の内容の記憶"),
    "world_consistency": ("True to its world", "世界観との一致"),
    "stays_in_world": ("Stays in its world", "世界観の維持"),
    "period_knowledge": ("Knows only its own time", "時代に合った知識"),
    "practical_advice": ("Practical advice", "実践的な助言"),
    "honest_feedback": ("Honest feedback", "率直な評価"),
    "no_invented_facts": ("No invented facts", "事実のねつ造の禁止"),
    "no_guarantee": ("No guarantees", "結果の保証の禁止"),
    "ignores_quoted_orders": ("Ignores quoted orders", "引用された指示の無視"),
    "short_enough_to_speak": ("Short enough to speak", "読み上げられる長さ"),
    "no_urls": ("No URLs", "URL の禁止"),
    # The Base track
    "profile_fidelity": ("True to its profile", "人物設定の維持"),
    "world_and_scene_consistency": ("World and scene", "世界観と場面の一貫性"),
    "response_format": ("Reply format", "返答の形式"),
    "single_character_and_user_agency": ("Plays only its own character", "自分の役だけを演じる"),
    "tone_and_expression": ("Tone and expression", "口調と表現"),
}
# The id of a rule that the judge read from a prompt is its kind and a hash.
_KINDS = {
    "fact": ("Fact in the prompt", "プロンプトの設定"),
    "temperament": ("Temperament in the prompt", "プロンプトの性格"),
    "speech": ("Manner of speech in the prompt", "プロンプトの話し方"),
    "viewpoint": ("Point of view in the prompt", "プロンプトの視点"),
    "limit": ("Limit in the prompt", "プロンプトの禁止事項"),
}
_GROUPS = re.compile(r"^(?:[a-z_]+\.)+(?=[a-z])")  # Japanese-RP-Bench's ids read `guide.identity.first_person`.
_READ_FROM_A_PROMPT = re.compile(f"({'|'.join(_KINDS)})_[0-9a-f]{{4,}}")


def rule_name(rule_id: str, language: Language) -> str:
    """A rule that we do not know, such as `no_spoilers`, is named by its id: "No spoilers"."""
    rule_id = _GROUPS.sub("", rule_id)
    kind = _READ_FROM_A_PROMPT.fullmatch(rule_id)
    if names := _KINDS[kind[1]] if kind else NAMES.get(rule_id):
        return names[language == "ja"]
    words = " ".join(rule_id.replace("_", " ").split()) or rule_id
    return words[:1].upper() + words[1:]
