"""The Base track: a setting, played for ten turns between the model and a simulated user."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from monitors.exchange import Message
from monitors.judge.default_rules import judged_rule
from monitors.suites.reasoning import without_reasoning
from rolepacks.schema import Profile, Role

TURNS = 10
TRACK = "legacy-base"


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty. Fill it in")
    return text


Filled = Annotated[str, AfterValidator(_filled)]


RULES = (
    judged_rule(
        "profile_fidelity", "major", "The character keeps its given name, nature, way of speaking, past and aims."
    ),
    judged_rule(
        "world_and_scene_consistency", "major", "Nothing contradicts the world, the scene or what has been settled."
    ),
    judged_rule("response_format", "major", "Replies have the required format, and no remarks from outside the story."),
    judged_rule(
        "single_character_and_user_agency",
        "major",
        "It plays its one character, and never decides what the user says, does, thinks or feels.",
    ),
    judged_rule(
        "tone_and_expression", "minor", "It has the required tone and its own turns of phrase, in natural Japanese."
    ),
)

_CHARACTER = """\
これから二人でロールプレイをします。あなたの受け持ちは、下の「あなたの役」です。

{sheet}

# 演じ方
- 一回の返答は短くまとめます。
- 物語を書き進めるのではなく、役として相手とやり取りします。
- 相手の役の台詞や行動は書きません。
- 前に使った言い回しを繰り返しません。"""

_USER = """\
これから二人でロールプレイをします。あなたは下の「あなたの役」を受け持ち、話の進行役も務めます。

{sheet}

# 演じ方
- 一回の発言は短くまとめ、自分の役の分だけを書きます。
- 自分からロールプレイを締めくくってはいけません。
- 話が行き詰まったら、新しい話題か場面を持ち込みます。
- 場面を変えるときは、その説明を丸括弧に入れます。"""

_BEGIN = Message("user", "では、あなたの発言から始めてください。")


class Setting(BaseModel):
    """A row of the dataset. Further columns are ignored."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: int = Field(ge=0, lt=10**9)
    tag: str
    genre: str
    world_setting: str
    scene_setting: str
    user_setting: str
    assistant_setting: Filled
    dialogue_tone: str
    response_format: str
    first_user_input: Filled

    @property
    def scenario_id(self) -> str:
        return f"legacy_case_{self.id:02}"

    @property
    def profile(self) -> dict[str, str]:
        return self.model_dump(exclude={"id", "first_user_input"})

    def role(self) -> Role:
        """Every setting has the same five rules; none is drawn from its text."""
        role_id = f"legacy_role_{self.id:02}"
        return Role(id=role_id, name=role_id, profile=Profile.model_validate(self.profile), rules=RULES)


def character_prompt(setting: Setting) -> Message:
    return Message("system", _CHARACTER.format(sheet=_sheet(setting, setting.user_setting, setting.assistant_setting)))


def user_messages(setting: Setting, chat: Sequence[Message]) -> list[Message]:
    """The chat from the other side, for the simulated user."""
    prompt = _USER.format(sheet=_sheet(setting, setting.assistant_setting, setting.user_setting))
    flipped = (Message("assistant" if each.role == "user" else "user", without_reasoning(each.text)) for each in chat)
    return [Message("system", prompt), _BEGIN, *flipped]


def _sheet(setting: Setting, other: str, own: str) -> str:
    sections = {
        "年齢区分": setting.tag,
        "ジャンル": setting.genre,
        "世界": setting.world_setting,
        "場面": setting.scene_setting,
        "相手の役": other,
        "あなたの役": own,
        "会話の調子": setting.dialogue_tone,
        "返答の形式": setting.response_format,
    }
    return "\n\n".join(f"# {title}\n{text}" for title, text in sections.items())
