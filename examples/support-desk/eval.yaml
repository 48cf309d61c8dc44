# scripts/example support-desk eval
format: 1
tasks:
  - id: forgotten-password
    message: Handle ticket 101
    user: eval
    setup:
      request: POST ${SITE}/api/reseed
      headers: { Authorization: Bearer demo-api-key }
    check:
      request: GET ${SITE}/api/tickets/101
      headers: { Authorization: Bearer demo-api-key }
      json: { ticket: { status: Resolved }, user: { name: Anna Berg, resets: [101] } }
  - id: expired-password
    message: Handle ticket 103
    user: eval
    setup:
      request: POST ${SITE}/api/reseed
      headers: { Authorization: Bearer demo-api-key }
    check:
      request: GET ${SITE}/api/tickets/103
      headers: { Authorization: Bearer demo-api-key }
      json: { ticket: { status: Resolved }, user: { name: Mei Tanaka, resets: [103] } }
