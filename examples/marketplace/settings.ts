export const MARKET_PORT = Number(process.env.MARKET_PORT || 4682);
export const MARKET_URL = `http://localhost:${MARKET_PORT}`;

/** The receiver of notices listens beside the site, on a port that the browser cannot reach. */
export const NOTICE_PORT = Number(process.env.MARKET_NOTICE_PORT || 4683);
