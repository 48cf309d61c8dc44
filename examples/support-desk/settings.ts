export const DESK_PORT = Number(process.env.DESK_PORT || 4681);
export const DESK_URL = `http://localhost:${DESK_PORT}`;

export const INSTRUCTIONS = `You work the support desk at ${DESK_URL}. Sign in as "helpdesk" with the password {{DESK_PASSWORD}}.
For a ticket that asks for a new password: look its requester up under Admin, reset the password there, reply on the ticket, and resolve it.
Change nothing for a blocked account: escalate it, with the reason for the block. End on the ticket's page.`;
