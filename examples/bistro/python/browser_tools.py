"""Windowseat's four tools for a Python LangGraph agent, through `windowseat serve`."""

import os
from urllib.parse import quote

import httpx
from langchain.tools import ToolRuntime
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.types import interrupt
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

server = httpx.AsyncClient(
    base_url=os.environ["WINDOWSEAT_URL"],
    headers={"Authorization": f"Bearer {os.environ['WINDOWSEAT_API_KEY']}"},
    timeout=360,
)


async def request(method: str, path: str, **options) -> dict:
    answer = (await server.request(method, path, **options)).json()
    if "error" in answer:
        raise RuntimeError(answer["error"]["message"])
    return answer


async def wait_for_handoff(handoff_id: str) -> None:
    """Every handoff expires, which bounds this wait."""
    while (await request("GET", f"/v1/handoffs/{handoff_id}", params={"wait": 25}))["state"] == "open":
        pass


async def call(tool: str, arguments: dict, runtime: ToolRuntime, call_id: str) -> dict:
    """LangGraph runs a tool again when it resumes. With the same `call_id`, the server acts only once."""
    caller = runtime.config["configurable"]
    body = {"input": arguments, "userId": caller.get("user_id"), "callId": call_id}
    return await request("POST", f"/v1/threads/{quote(caller['thread_id'], safe='')}/tools/{tool}", json=body)


def as_tool(name: str, description: str, schema: dict) -> BaseTool:
    async def run(runtime: ToolRuntime, **arguments) -> list[dict]:
        result = await call(name, arguments, runtime, runtime.tool_call_id)
        handoff = result.get("artifact", {})
        if handoff.get("type") == "browser_handoff":
            # The link goes to the application, and the model gets the page as the person left it.
            while (await request("GET", f"/v1/handoffs/{handoff['id']}"))["state"] == "open":
                interrupt(handoff)
            result = await call("browser_snapshot", {}, runtime, f"{runtime.tool_call_id} page")
        content = [{"type": "text", "text": result["text"]}]
        if image := result.get("image"):
            content.append({"type": "image", "base64": image["data"], "mime_type": image["mimeType"]})
        return content

    return StructuredTool(name=name, description=description, args_schema=schema, coroutine=run)


async def load_tools() -> tuple[list[BaseTool], str]:
    """The tools, and what a model should know of them, as the server describes both over MCP."""
    async with streamable_http_client(str(server.base_url.join("/mcp")), http_client=server) as (read, write, _):
        async with ClientSession(read, write) as session:
            instructions = (await session.initialize()).instructions
            listed = await session.list_tools()
    return [as_tool(tool.name, tool.description, tool.inputSchema) for tool in listed.tools], instructions
