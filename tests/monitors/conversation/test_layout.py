from monitors.conversation.layout import lay_out
from monitors.exchange import Message


def test_the_persona_is_in_the_system_text_or_else_the_first_user_message():
    chat = [Message("user", "You are Mio."), Message("assistant", "Hello."), Message("user", "Tea?")]
    assert lay_out(chat).persona_text == "You are Mio."
    assert lay_out([Message("system", "You are Ren."), *chat]).persona_text == "You are Ren."
    assert lay_out([]).persona_text == ""
