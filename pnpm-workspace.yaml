packages:
  - packages/*
  - sandbox
  - studio

# The checkpointer asks for version 12, which downloads or compiles its binary. Version 13 ships it.
overrides:
  better-sqlite3: ^13.2.0

allowBuilds:
  better-sqlite3: false
