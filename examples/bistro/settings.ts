/** The environment can move the site and shorten the browser's idle time. */
export const BISTRO_PORT = Number(process.env.BISTRO_PORT || 4680);
export const BISTRO_IDLE_SECONDS = Number(process.env.BISTRO_IDLE_SECONDS || 600);
export const BISTRO_URL = `http://localhost:${BISTRO_PORT}`;
