"""A scripted stand-in, not a real model. It knows Bistro Lune's wording, and reads every id from results."""

import re
import uuid

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult


def calling(name: str, **arguments) -> AIMessage:
    return AIMessage("", tool_calls=[{"id": str(uuid.uuid4()), "name": name, "args": arguments}])


def id_of(page: str, name: str) -> int | None:
    found = re.search(rf'\[(\d+) (?:\w+ )?"{name}[^"]*"(?![^\]]*disabled)', page)
    return found and int(found[1])


def next_move(site: str, last: BaseMessage) -> AIMessage:
    page = last.text
    if not isinstance(last, ToolMessage):
        return calling("browser_run", actions=[{"op": "goto", "url": site}])
    if "humanOnly leaves it to a person" in page:
        return calling("browser_handoff", reason="Please press the button to confirm.")
    if table := "# Your table is booked" in page and re.search(r"Table for .+? at \d\d:\d\d", page):
        return AIMessage(f"Booked: {table[0]}")
    if re.search(r"^Error|\((declined|expired)\)|Not sent yet", page, re.MULTILINE):
        return AIMessage(f"I had to stop. I was told:\n{page}")
    if "Loading…" in page:
        return calling("browser_run", actions=[{"op": "wait", "gone": "Loading…"}])
    if last.name == "browser_run":
        return calling("browser_snapshot")
    if "# Sign in" in page and not id_of(page, "Only necessary"):
        return calling("browser_handoff", reason="Please sign in.")
    if day := id_of(page, "Friday"):
        guests = {"op": "select", "name": "Guests", "values": ["2"]}
        return calling("browser_run", actions=[{"op": "click", "id": day}, guests, {"op": "click", "name": "Confirm booking"}])
    for name in ["Only necessary", "Next month", "Choose a date", "Book a table"]:
        if target := id_of(page, name):
            return calling("browser_run", actions=[{"op": "click", "id": target}])
    return AIMessage("I do not know this page, so I stopped.")


class ScriptedModel(BaseChatModel):
    site: str

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools, **options) -> "ScriptedModel":
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=next_move(self.site, messages[-1]))])
