# scripts/example marketplace eval
format: 1
tasks:
  - id: kettle
    message: Add the Alder stovetop kettle in Sage to my cart
    user: eval
    setup:
      request: DELETE ${SITE}/api/cart
      headers: { Authorization: Bearer demo-api-key }
    check:
      - request: GET ${SITE}/api/cart
        headers: { Authorization: Bearer demo-api-key }
        json: [{ product: Alder stovetop kettle, colour: Sage }]
      - request: GET ${SITE}/api/searches
        headers: { Authorization: Bearer demo-api-key }
        json: []
