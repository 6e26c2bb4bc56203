"""A real `proxy serve` whose model says what a test tells it to, for reading its pages."""

from tests.support.harness import ROLE, assistant, user
from tests.support.processes import eventually


class Site:
    def __init__(self, serve, fake_llm, folder, *flags, role=ROLE, **env):
        self.role_file = folder / "role.yaml"
        self.role_file.write_text(role, encoding="utf-8")
        self.llm = fake_llm()
        self.proxy = serve("--upstream", self.llm.url, "--role", "role.yaml", *flags, env=env)
        self.url, self.http = self.proxy.url, self.proxy.http
        self.chats = {}

    def say(self, text, reply, chat="chat", swipe=False, **fields):
        history = self.chats.setdefault(chat, [])
        history[:] = [*(history[:-2] if swipe else history), user(text)]
        self.llm.script.append(reply)
        self.proxy.chat(history, headers={"X-Rolewatch-Conversation": chat}, **fields).raise_for_status()
        history.append(assistant(reply))

    def latest(self):
        """The path of the newest conversation's page, once every call so far is stored."""
        self.proxy.settle(len(self.llm.calls))
        return "/conversations/" + self.http.get("/api/conversations").json()["items"][0]["id"]

    def read(self, path, wanted, **options):
        """The page, once it says `wanted`: on a busy machine the monitor may answer late."""
        return eventually(lambda: text if wanted in (text := self.http.get(path, **options).text) else None)
