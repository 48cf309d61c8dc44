packages:
  - examples/support-desk/openai-agents
  - packages/*
  - sandbox
  - studio
  - test

# An install from git fetches every devDependency of the root, so what only tests and checks need is in test/.
# Unit tests sit beside their source, and find those packages here.
publicHoistPattern:
  - "@axe-core/playwright"
  - "@modelcontextprotocol/client"
  - "@playwright/test"
  - "deepagents"
  - "dependency-cruiser"
  - "fast-check"
  - "oxfmt"
  - "oxlint"
  - "oxlint-tsgolint"
  - "proxy-chain"
  - "vitest"
  - "write-excel-file"

# The checkpointer asks for version 12, which downloads or compiles its binary. Version 13 ships it.
# package.json says the same for npm, which builds an install from git.
overrides:
  better-sqlite3: ^13.2.0

allowBuilds:
  better-sqlite3: false
  esbuild: false
