"""Books a table at Bistro Lune, and pauses whenever the site needs a person."""

import asyncio
import os
import uuid

from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from browser_tools import load_tools, wait_for_handoff
from stand_in import ScriptedModel

SITE = f"http://localhost:{os.environ.get('BISTRO_PORT') or 4680}"


async def main() -> None:
    tools, instructions = await load_tools()
    model = os.environ.get("WINDOWSEAT_MODEL") or ScriptedModel(site=SITE)
    agent = create_agent(model, tools, system_prompt=instructions, checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": str(uuid.uuid4()), "user_id": "ann"}}

    state = await agent.ainvoke({"messages": f"Book a table for two on Friday at {SITE}"}, config)
    while pauses := state.get("__interrupt__"):
        for pause in pauses:
            print(pause.value["reason"], pause.value["link"], flush=True)
            await wait_for_handoff(pause.value["id"])
        state = await agent.ainvoke(Command(resume={pause.id: True for pause in pauses}), config)
    print(state["messages"][-1].text)


asyncio.run(main())
