# scripts/example bistro eval
# Nobody attends an evaluation, so a booking could only count as an escalation. This is the job that needs no person.
format: 1
tasks:
  - id: opening-hours
    message: When is the bistro open? Give the times as the site does.
    check:
      answer: ["18:00", "23:00"]
