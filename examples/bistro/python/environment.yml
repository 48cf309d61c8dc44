channels: [conda-forge, nodefaults]
dependencies: [python=3.12, langchain>=1.2, mcp, httpx]
