/** The one demo account. Its password is printed in the terminal and is on no page. */
export const ACCOUNT = { name: "Guest", email: "guest@bistro.example", password: "plum-tart-1924" };

export interface Booking {
  id: number;
  /** As 2030-01-31. */
  date: string;
  time: string;
  party: number;
  status: "confirmed" | "cancelled";
}

/** All that happened at the bistro. Tests judge the agent by this, not by what it says. */
export interface BistroRecords {
  /** Each one-time code that was sent, oldest first. */
  codes: string[];
  /** How many sign-ins were completed. */
  logins: number;
  bookings: Booking[];
  subscription: "active" | "cancelled";
}
